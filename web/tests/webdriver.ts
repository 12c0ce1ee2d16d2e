// Firefox and WebKit as they are installed, driven by WebDriver's commands.

import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { type AddressInfo, connect, createServer } from 'node:net';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import which from 'which';

/** Each command's address in WebDriver, and its name in Marionette, which is Firefox's own form of it. */
const COMMANDS = {
  url: 'Navigate',
  'execute/sync': 'ExecuteScript',
  actions: 'PerformActions',
  'window/rect': 'SetWindowRect',
};

export type Driver = {
  send(command: keyof typeof COMMANDS, parameters: object): Promise<unknown>;
  stop(): void;
};

/** Its process group is its own, so that stopping it stops all that it has started. */
function launch(program: string, flags: string[], env: Record<string, string>) {
  return spawn(program, flags, {
    env: { ...process.env, ...env },
    detached: true,
    stdio: 'ignore',
  });
}

const stop = ({ pid }: ChildProcess) => pid && process.kill(-pid);

async function onceItWorks<T>(attempt: () => T | Promise<T>): Promise<T> {
  let result: T | undefined;
  await expect(async () => void (result = await attempt())).toPass({ timeout: 60_000 });
  return result as T;
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

async function webKit(program: string, folder: string): Promise<Driver> {
  // Its toolbar would keep the window wider than a phone.
  mkdirSync(join(folder, 'gtk-3.0'));
  writeFileSync(join(folder, 'gtk-3.0/gtk.css'), '* { min-width: 0; margin: 0; padding: 0 }');
  const port = await freePort();
  const driver = launch('xvfb-run', ['--auto-servernum', program, `--port=${port}`], {
    HOME: folder,
    XDG_CONFIG_HOME: folder,
    // There is no graphics card, and software compositing is many times slower than none.
    WEBKIT_DISABLE_COMPOSITING_MODE: '1',
  });
  async function post(path: string, body: object) {
    const request = { method: 'POST', body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  await onceItWorks(() => fetch(`http://127.0.0.1:${port}/status`));
  const { sessionId } = await post('session', { capabilities: {} });
  return {
    send: (command, parameters) => post(`session/${sessionId}/${command}`, parameters),
    stop: () => stop(driver),
  };
}

/** Debian has no geckodriver, which would only pass the same commands on to Marionette. */
async function firefox(program: string, folder: string): Promise<Driver> {
  const preferences = {
    'marionette.port': 0,
    'toolkit.legacyUserProfileCustomizations.stylesheets': true,
    'ui.useOverlayScrollbars': 1,
    // It has no need of any host but the test's own.
    'network.dns.disabled': true,
  };
  const lines = Object.entries(preferences).map(([key, it]) => `user_pref("${key}", ${it});`);
  mkdirSync(join(folder, 'chrome'));
  writeFileSync(join(folder, 'user.js'), lines.join('\n'));
  // Its toolbar would keep the window wider than a phone.
  writeFileSync(
    join(folder, 'chrome/userChrome.css'),
    ':root { min-width: 0 !important } #navigator-toolbox { display: none !important }',
  );
  const flags = ['--headless', '--marionette', '--no-remote', '--profile', folder];
  const browser = launch(program, flags, { HOME: folder });
  const socket = await onceItWorks(async () => {
    const port = Number(readFileSync(join(folder, 'MarionetteActivePort'), 'utf8'));
    const socket = connect(port, '127.0.0.1');
    await once(socket, 'connect');
    return socket;
  });

  // A message is its length in bytes, a colon, and JSON.
  const chunks = socket[Symbol.asyncIterator]();
  let unread = Buffer.alloc(0);
  async function receive() {
    for (;;) {
      const start = unread.indexOf(':') + 1;
      const end = start + Number(unread.subarray(0, start - 1));
      if (start > 0 && unread.length >= end) {
        const message = JSON.parse(String(unread.subarray(start, end)));
        unread = unread.subarray(end);
        return message;
      }
      unread = Buffer.concat([unread, (await chunks.next()).value]);
    }
  }
  async function call(name: string, parameters: object) {
    const message = JSON.stringify([0, 1, `WebDriver:${name}`, parameters]);
    socket.write(`${Buffer.byteLength(message)}:${message}`);
    const [, , error, result] = await receive();
    if (error) throw new Error(`${name}: ${error.error}: ${error.message}`);
    return result.value;
  }
  await receive();
  await call('NewSession', {});
  return {
    send: (command, parameters) => call(COMMANDS[command], parameters),
    stop() {
      socket.destroy();
      stop(browser);
    },
  };
}

const found = (...names: string[]) =>
  names.map((name) => which.sync(name, { nothrow: true })).find(Boolean);

/** Each is started with a folder for its files. One that is not installed has no `program`. */
export const ENGINES = [
  { name: 'Firefox', program: found('firefox-esr', 'firefox'), start: firefox },
  { name: 'WebKit', program: found('WebKitWebDriver'), start: webKit },
];
