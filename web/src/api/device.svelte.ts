import { server } from './client';

/** What this device may do. It is known once `greet` is done, and before any screen is shown. */
export const device = $state({ host: false, lan: false });

export async function greet() {
  Object.assign(device, await server.welcome());
}
