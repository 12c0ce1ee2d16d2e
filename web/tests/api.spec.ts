import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { expect } from '@playwright/test';
import type { GameCard } from '../src/api/types';
import { test } from './server';

test("the reference's script plays a game to its end", async ({ baseURL, request }, info) => {
  const reference = readFileSync(new URL('../../docs/api.md', import.meta.url), 'utf8');
  const script = info.outputPath('play.mjs');
  writeFileSync(script, /```js\n(.*?)```/s.exec(reference)?.[1] ?? '');
  const command = ['--experimental-websocket', script, baseURL ?? ''];
  const { stdout } = await promisify(execFile)(process.execPath, command);

  const games: GameCard[] = await (await request.get('/api/v1/games')).json();
  expect(games.map(({ result }) => result)).toContain(stdout.trim().split('\n').at(-1));
});
