// Builds the static site. `scripts/build-site` runs this, with TINWAR_ENGINE and TINWAR_TYPESETTER
// naming the two compiled modules.

import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { build, defineConfig, type HtmlTagDescriptor, mergeConfig, type Plugin } from 'vite';
import { Engine } from './src/engine/wasm.ts';
import page from './vite.config.ts';

const FILES = 'site-files';
const ENGINE = 'tinwar-engine';
/** What is in this folder is fetched only when it is needed, and kept from then on. */
const LATER = 'on-demand';
const WORKER = 'service-worker.js';
/** As the program's, which it sends as a header. */
const POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self' blob:; style-src 'self' 'unsafe-inline'; img-src 'self' data:";

const HEAD: HtmlTagDescriptor[] = [
  { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY } },
  { tag: 'link', attrs: { rel: 'manifest', href: 'manifest.json' } },
  { tag: 'link', attrs: { rel: 'apple-touch-icon', href: 'icon-192.png' } },
];

const digest = (content: string | Uint8Array) => createHash('sha256').update(content);

const engine: Plugin = {
  name: 'site-engine',
  resolveId: (id) => (id === ENGINE ? id : null),
  async load(id) {
    if (id !== ENGINE) return null;
    const code = readFileSync(process.env.TINWAR_ENGINE ?? '');
    const level = this.environment.config.mode === 'site-test' ? '-0' : '-7e';
    const packed = (input: Uint8Array) =>
      execFileSync('xz', [level, '--threads=1'], { input, maxBuffer: Infinity });
    const typesetter = readFileSync(process.env.TINWAR_TYPESETTER ?? '');
    const request = { type: 'request', method: 'GET', path: '/catalogue' } as const;
    const { outcome, body } = new Engine(await WebAssembly.compile(code)).handle(request);
    if (outcome.reply?.status !== 200) throw new Error(new TextDecoder().decode(body));

    const emit = (name: string, ending: string, source: Uint8Array, folder = 'assets') => {
      const fileName = `${folder}/${name}-${digest(source).digest('hex').slice(0, 8)}.${ending}`;
      this.emitFile({ type: 'asset', fileName, source });
      return `export const ${name}File = '${fileName}';`;
    };
    // Some hosts would have the browser unpack a file that ended in .xz.
    return (
      emit('engine', 'bin', packed(code)) +
      emit('typesetter', 'bin', packed(typesetter), LATER) +
      emit('catalogue', 'json', body)
    );
  },
};

const entry: Plugin = {
  name: 'site-entry',
  transformIndexHtml: {
    order: 'pre',
    handler: (html) => ({
      html: html.replace('/src/main.ts', '/src/site/main.ts'),
      tags: HEAD.map((tag) => ({ ...tag, injectTo: 'head' })),
    }),
  },
};

/** It is built apart, since not every browser lets a service worker import a file that the page shares. */
async function serviceWorker(): Promise<string> {
  const built = await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    build: {
      write: false,
      lib: { entry: 'src/site/service-worker.ts', formats: ['iife'], name: 'worker' },
    },
  });
  const [worker] = [built].flat().flatMap((it) => ('output' in it ? it.output : []));
  if (worker?.type !== 'chunk') throw new Error('The service worker was not built.');
  return worker.code;
}

/** Tells the service worker every file of this version. */
const offline: Plugin = {
  name: 'site-offline',
  enforce: 'post',
  generateBundle: {
    order: 'post',
    async handler(_, bundle) {
      const built = Object.values(bundle).map((file) => ({
        name: file.fileName,
        content: file.type === 'chunk' ? file.code : file.source,
      }));
      const copied = readdirSync(FILES).map((name) => ({
        name,
        content: readFileSync(`${FILES}/${name}`),
      }));
      const all = [...built, ...copied].map(({ name, content }) => ({
        name,
        integrity: `sha256-${digest(content).digest('base64')}`,
      }));
      all.sort((a, b) => a.name.localeCompare(b.name));
      const code = await serviceWorker();
      const version = digest(JSON.stringify(all) + code)
        .digest('hex')
        .slice(0, 16);
      const later = all.filter(({ name }) => name.startsWith(`${LATER}/`));
      // Some hosts shrink pictures, and the worker fetches the page by itself.
      const files = all
        .filter((file) => file.name !== 'index.html' && !later.includes(file))
        .map((file) =>
          /^assets\/.*(?<!\.(svg|png|webp))$/.test(file.name) ? file : { name: file.name },
        );
      const engine = files.find(({ name }) => name.endsWith('.bin'))?.name;
      const source = `const BUILD = ${JSON.stringify({ version, engine, files, later })};\n${code}`;
      this.emitFile({ type: 'asset', fileName: WORKER, source });
    },
  },
};

export default mergeConfig(
  page,
  defineConfig({
    base: './',
    publicDir: FILES,
    plugins: [engine, entry, offline],
  }),
);
