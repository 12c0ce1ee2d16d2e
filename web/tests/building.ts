// Opening a table in the builder, and reading what comes out of it.

import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import type { ScenarioFile } from '../src/api/types';
import type { Player } from './player';

export const checked = (page: Page) => page.locator('aside[aria-busy=false]').waitFor();

export async function build(page: Page, scenario: string, name: string | RegExp = /./) {
  await page.goto(`/#/build/${scenario}`);
  await expect(page).toHaveURL(/build\/[\da-f-]{36}$/);
  await expect(page.locator('h1')).toContainText(name);
  await checked(page);
}

export async function read(page: Page, data: object): Promise<Required<ScenarioFile>> {
  return (await page.request.post('/api/v1/builder/open', { data })).json();
}

export async function exportedText(page: Page, player: Player) {
  await player.press(player.button('Menu'));
  const download = page.waitForEvent('download');
  await player.press(player.button('Save as a file'));
  return readFileSync(await (await download).path(), 'utf8');
}

/** The file that Save as a file gives, as the server reads it. */
export async function exported(page: Page, player: Player) {
  return read(page, { type: 'file', name: 'exported', text: await exportedText(page, player) });
}
