// A turn and an umpired shot in Firefox and in WebKit, at a phone's size. Any dice must pass.

import { mkdirSync } from 'node:fs';
import { expect } from '@playwright/test';
import { test } from './server';
import { type Driver, ENGINES } from './webdriver';

const [WIDTH, HEIGHT] = [390, 760];

type Spot = { x: number; y: number };

/** Someone with one of those browsers. */
class Visitor {
  constructor(private readonly driver: Driver) {}

  /** Runs a function in the page. */
  run<A extends unknown[], T>(code: (...args: A) => T, ...args: A): Promise<T> {
    const script = `return (${code})(...arguments)`;
    return this.driver.send('execute/sync', { script, args }) as Promise<T>;
  }

  async open(url: string) {
    await this.driver.send('window/rect', { width: WIDTH, height: HEIGHT });
    await this.driver.send('url', { url });
    await this.run(() => {
      // As in hands.ts, no press is the second of a double tap.
      let now = 0;
      Object.defineProperty(Event.prototype, 'timeStamp', { get: () => (now += 1000) });
      const note = (fault: unknown) => (document.body.dataset.fault = String(fault));
      addEventListener('error', ({ message }) => note(message));
      addEventListener('unhandledrejection', ({ reason }) => note(reason));
      localStorage.setItem('tinwar.speed', 'none');
    });
  }

  textOf(selector: string): Promise<string> {
    return this.run((it) => document.querySelector(it)?.textContent ?? '', selector);
  }

  async sees(selector: string, text: string) {
    await expect.poll(() => this.textOf(selector), { intervals: [100] }).toContain(text);
  }

  /** The middle of the first such thing that has these words and can be pressed, once nothing is awaited. */
  async find(selector: string, words = ''): Promise<Spot> {
    const search = (selector: string, words: string) => {
      const found = [...document.querySelectorAll(selector)].find(
        (it) => it.textContent.replace(/\s/g, ' ').includes(words) && !it.matches(':disabled'),
      );
      if (!found || document.querySelector('[aria-busy=true]')) return null;
      found.scrollIntoView({ block: 'nearest', inline: 'nearest' });
      const { x, y, width, height } = found.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    };
    let spot: Spot | null = null;
    await expect
      .poll(async () => (spot = await this.run(search, selector, words)), {
        message: `${selector} ${words}`,
        intervals: [100],
      })
      .not.toBeNull();
    return spot ?? { x: 0, y: 0 };
  }

  async tapAt({ x, y }: Spot) {
    const clicks = () => this.run(() => Number(document.body.dataset.clicks ?? 0));
    const before = await clicks();
    await this.run((count) => {
      const note = () => (document.body.dataset.clicks = String(count));
      addEventListener('click', note, { once: true, capture: true });
    }, before + 1);
    const actions = [
      { type: 'pointerMove', x: Math.round(x), y: Math.round(y), duration: 0 },
      { type: 'pointerDown', button: 0 },
      { type: 'pointerUp', button: 0 },
    ];
    await this.driver.send('actions', { actions: [{ type: 'pointer', id: 'finger', actions }] });
    await expect.poll(clicks, { intervals: [50] }).toBe(before + 1);
  }

  async tap(selector: string, words = '') {
    await this.tapAt(await this.find(selector, words));
  }

  async expectToFit(screen: string) {
    const widths = await this.run(() => [innerWidth, document.documentElement.scrollWidth]);
    expect(widths, screen).toEqual([WIDTH, WIDTH]);
  }

  async visit(address: string, landmark: string) {
    await this.run((address) => void (location.hash = address), address);
    await this.sees('body', landmark);
    await this.expectToFit(address);
  }
}

async function playATurn(visitor: Visitor) {
  await visitor.tap('nav button', 'Play');
  await visitor.tap('aside label', 'Move');
  await visitor.tap('button.confirm', 'Give orders');
  await visitor.sees('p[role=status]', 'Tap where Able squad should go');
  await visitor.expectToFit('a battle');

  const standOf = () => document.querySelector('[data-figure="0"]')?.getAttribute('transform');
  const start = (await visitor.run(standOf))?.split(' scale')[0] ?? '';
  const { x, y } = await visitor.find('[data-figure="0"]');
  await visitor.tapAt({ x, y: y - 90 });
  await visitor.tap('button.confirm', 'Move');
  await expect.poll(() => visitor.run(standOf)).not.toContain(start);

  for (;;) {
    const last = await visitor.find('aside footer :is(.confirm, .finish)');
    if ((await visitor.textOf('header .title')).includes('Turn 2')) return;
    await visitor.tapAt(last);
  }
}

async function umpireAShot(visitor: Visitor) {
  const roll = async (...faces: number[]) => {
    for (const face of faces) await visitor.tap(`.keys button:nth-child(${face})`);
  };
  await visitor.visit('#/umpire/fireteams', 'Set up the battle');
  await visitor.tap('footer button', 'Start');
  await roll(6, 6, 1, 1);
  const moves = ['We are ready', 'We have moved', 'We have moved', 'We have moved'];
  const shot = ['Rifleman A', 'Walked', 'Rifleman A', 'Quarter cover', 'Roll the dice'];
  for (const words of [...moves, ...shot])
    await visitor.tap('[aria-label="The question"] button', words);
  await visitor.sees('[aria-label="The question"]', '6 + 3 walking + 1 quarter cover = 10');
  await visitor.expectToFit('the umpire');
  await roll(5, 5, 1, 2, 1, 3);
  await visitor.sees('[role=log]', '1 hit');
}

for (const { name, program, start } of ENGINES) {
  test(`${name} plays a turn and umpires a shot`, async ({ baseURL }, info) => {
    if (!program) return test.skip(true, `${name} is not installed. See scripts/other-browsers.`);
    const folder = info.outputPath('browser');
    mkdirSync(folder, { recursive: true });
    const driver = await start(program, folder);
    try {
      const visitor = new Visitor(driver);
      await visitor.open(`${baseURL}/`);
      // The speed is read as the page loads.
      await visitor.open(`${baseURL}/?again`);
      await visitor.visit('#/', 'Learn to play');
      await playATurn(visitor);
      await umpireAShot(visitor);
      await visitor.visit('#/odds', 'Compare with another situation');
      await visitor.visit('#/lab', 'Find out');
      await visitor.visit('#/campaign', 'Raise the armies');
      await visitor.visit('#/build/first-skirmish', 'Terrain');
      await visitor.visit('#/', 'Your battles');
      expect(await visitor.run(() => document.body.dataset.fault ?? '')).toBe('');
    } finally {
      driver.stop();
    }
  });
}
