// The plainest host that the site must work on: files under a sub-path, with no special headers.

import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';

export const SITE = process.env.TINWAR_SITE ?? '../target/test-site';
const SUB_PATH = '/toys/tinwar/';
const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

export class StaticHost {
  folder = SITE;
  isDown = false;
  /** Files whose names match this are not found. */
  missing?: RegExp;
  /** The name of each file that has been sent. */
  readonly sent: string[] = [];

  readonly #server = createServer(async (request, response) => {
    if (this.isDown) return response.destroy();
    const { pathname } = new URL(request.url ?? '', this.address);
    // The tests that are shared with the program begin at the root.
    if (pathname === '/') return response.writeHead(302, { location: SUB_PATH }).end();
    const name = pathname.slice(SUB_PATH.length) || 'index.html';
    const isServed = pathname.startsWith(SUB_PATH) && !this.missing?.test(name);
    const file = isServed && (await readFile(join(this.folder, name)).catch(() => null));
    if (!file) return response.writeHead(404).end();
    this.sent.push(name);
    response.setHeader('content-type', TYPES[extname(name)] ?? 'application/octet-stream');
    response.end(file);
  });

  static async serve(use: (host: StaticHost) => Promise<void>) {
    const host = new StaticHost();
    await new Promise<void>((listening) => host.#server.listen(0, '127.0.0.1', listening));
    try {
      await use(host);
    } finally {
      host.#server.close().closeAllConnections();
    }
  }

  get address(): string {
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}${SUB_PATH}`;
  }
}
