import { server } from './client';
import { localEngine } from './site.svelte';

/** What this device may do. It is known once `greet` is done, and before any screen is shown. */
export const device = $state({ host: false, lan: false });

export async function greet() {
  Object.assign(device, localEngine ? { host: true } : await server.welcome());
}
