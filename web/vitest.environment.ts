// Unit tests run in Node, on code compiled as it is for a browser. Compiled for a server, a
// `$derived` is worked out afresh at each reading, so it is never the same object twice.

import { builtinEnvironments, type Environment } from 'vitest/runtime';

export default { ...builtinEnvironments.node, viteEnvironment: 'client' } satisfies Environment;
