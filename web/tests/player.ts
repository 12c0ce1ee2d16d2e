import { readFileSync } from 'node:fs';
import { expect, type Locator, type Page } from '@playwright/test';
import { test as base } from './server';

export const DRILL = readFileSync(new URL('drill.toml', import.meta.url), 'utf8');
export const RANGE = readFileSync(new URL('range.toml', import.meta.url), 'utf8');
export const PARADE = readFileSync(new URL('parade.toml', import.meta.url), 'utf8');
/** Figures of the drill, by id. */
export const [SCOUT, RIFLEMAN, LOOKOUT] = [0, 1, 5];
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

type Spot = { x: number; y: number };

/** Someone at the screen, who uses a finger if it has touch and otherwise the mouse. */
export class Player {
  readonly status: Locator;
  readonly log: Locator;
  readonly clock: Locator;
  readonly phase: Locator;
  readonly confirm: Locator;
  readonly finish: Locator;
  readonly rematch: Locator;
  readonly canvases: Locator;

  constructor(
    private readonly page: Page,
    private readonly touch: boolean,
  ) {
    this.status = page.locator('p[role=status]');
    this.log = page.locator('[role=log]');
    this.clock = page.locator('header .title');
    this.phase = page.locator('[aria-current=step]');
    this.confirm = page.locator('button.confirm');
    this.finish = page.locator('button.finish');
    this.rematch = this.button('Rematch');
    this.canvases = page.locator('canvas');
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  async press(target: Locator | Spot) {
    if (!('x' in target)) await (this.touch ? target.tap() : target.click());
    else if (this.touch) await this.page.touchscreen.tap(target.x, target.y);
    else await this.page.mouse.click(target.x, target.y);
  }

  /** Presses something, and waits until there is something more to decide. */
  async play(target: Locator | Spot) {
    await this.press(target);
    await this.ready();
  }

  async drag(from: Spot, to: Spot) {
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down();
    await this.page.mouse.move(to.x, to.y, { steps: 8 });
    await this.page.mouse.up();
    await this.ready();
  }

  async ready() {
    await this.page.locator('aside[aria-busy=false]').waitFor();
  }

  async open(scenario: string) {
    await this.page.goto('/');
    const file = { name: 'drill.toml', mimeType: 'text/plain', buffer: Buffer.from(scenario) };
    await this.page.getByLabel('Open a scenario file').setInputFiles(file);
  }

  /** Goes from home to a built-in scenario's set-up screen. */
  async choose(scenario: string) {
    await this.page.goto('/');
    const has = this.page.getByRole('heading', { name: scenario });
    await this.press(this.page.locator('a[href*="new"]', { has }));
  }

  /** Gives a side to a person. */
  async command(side: string) {
    const commanders = this.page.getByRole('radiogroup', { name: `Who commands ${side}` });
    await this.press(commanders.getByRole('radio').first());
  }

  /** Starts a scenario file's battle, with a `second` person if a side is named for one. */
  async start(scenario: string, second?: string) {
    await this.open(scenario);
    if (second) await this.command(second);
    await this.play(this.button('Start'));
  }

  /** Starts the drill against the computer, or with a person on each side. */
  async drill({ shared = false } = {}) {
    await this.start(DRILL, shared ? 'Tan' : undefined);
  }

  /** Gives the first so many squads a Move order, and the rest a Shoot order. */
  async order(movers: number) {
    const squads = await this.page.getByRole('radiogroup').all();
    for (const [index, squad] of squads.entries()) {
      await this.play(squad.getByRole('radio', { name: index < movers ? 'Move' : 'Shoot' }));
    }
    await this.play(this.confirm);
  }

  figure(id: number): Locator {
    return this.page.locator(`[data-figure="${id}"]`);
  }

  /** Where a figure stands on the table, whatever the camera has done. */
  async standOf(id: number) {
    return (await this.figure(id).getAttribute('transform'))?.split(' scale')[0];
  }

  /** The place on the screen so many centimetres north of a figure. */
  spotOf(id: number, north = 0): Promise<Spot> {
    return this.figure(id).evaluate((figure: SVGGElement, north) => {
      const stand = figure.transform.baseVal.getItem(0).matrix;
      const table = (figure.parentNode as SVGGElement).getScreenCTM() ?? undefined;
      const { x, y } = new DOMPoint(stand.e, stand.f - north * 10).matrixTransform(table);
      return { x, y };
    }, north);
  }

  /** The place on the screen of a point of the table, given in inches. */
  inches(east: number, north: number): Promise<Spot> {
    return this.page.locator('svg.moving > g').evaluate(
      (table: SVGGElement, at) => {
        const { x, y } = new DOMPoint(at.x, at.y).matrixTransform(
          table.getScreenCTM() ?? undefined,
        );
        return { x, y };
      },
      { x: east * 25.4, y: -north * 25.4 },
    );
  }

  /** Pulls a phone's panel up. */
  async pullUp() {
    await this.press(this.button('More'));
  }

  /** Confirms what is proposed if it can, and otherwise finishes the phase. Returns what was pressed. */
  async carryOn(): Promise<string> {
    // The last button is the confirming one. Its place is fixed, so no frame need be waited for.
    const { deed, ...spot } = await this.page
      .locator('button.finish, button.confirm:enabled')
      .evaluateAll((buttons: HTMLElement[]) => {
        const button = buttons[buttons.length - 1];
        const { x, y, width, height } = button.getBoundingClientRect();
        return { deed: button.innerText.trim(), x: x + width / 2, y: y + height / 2 };
      });
    await this.play(spot);
    return deed;
  }

  /** Marches figure 0's squad north on turn 1, and from then on fires. Returns the buttons pressed. */
  async fightToTheEnd() {
    const deeds: string[] = [];
    let turns = 0;
    while (!(await this.rematch.isVisible())) {
      const phase = await this.phase.innerText();
      if (phase === 'Orders') {
        await this.order(turns++ === 0 ? 1 : 0);
        continue;
      }
      if (phase === 'Move' && turns === 1) await this.play(await this.spotOf(0, 10));
      deeds.push(await this.carryOn());
    }
    return deeds;
  }
}

/** Every test also fails if the page throws. */
export const test = base.extend<{ player: Player }>({
  player: async ({ page, hasTouch }, use) => {
    const errors: Error[] = [];
    page.on('pageerror', (error) => errors.push(error));
    await use(new Player(page, hasTouch));
    expect(errors).toEqual([]);
  },
});
