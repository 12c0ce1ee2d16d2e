// A Chromium that stands in for a phone: its storage outlasts it, and its CPU can be slowed.

import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { type CDPSession, chromium, type Page, type TestInfo } from '@playwright/test';
import { steadyHands } from '../tests/hands';
import { PHONE } from '../tests/player';

/** Milliseconds for which a slowed browser runs at a time. */
const SLICE = 5;

const groupOf = (id?: number) => Number(execFileSync('ps', ['-o', 'pgid=', '-p', String(id)]));

export class Phone {
  private constructor(
    readonly page: Page,
    private readonly tools: CDPSession,
  ) {}

  static async use<T>(info: TestInfo, work: (phone: Phone) => Promise<T>): Promise<T> {
    const options = {
      ...info.project.use.launchOptions,
      ...PHONE,
      reducedMotion: 'reduce',
    } as const;
    const context = await chromium.launchPersistentContext(info.outputPath('profile'), options);
    try {
      await steadyHands(context);
      const tools = await context.browser()?.newBrowserCDPSession();
      return await work(new Phone(await context.newPage(), tools as CDPSession));
    } finally {
      await context.close();
    }
  }

  /** Seconds, of all its processes together. */
  async cpuTime(): Promise<number> {
    const { processInfo } = await this.tools.send('SystemInfo.getProcessInfo');
    return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  }

  /** Chromium's own throttling leaves workers alone, so this pauses the whole browser in turns. */
  async slowed<T>(times: number, work: () => Promise<T>): Promise<T> {
    const { processInfo } = await this.tools.send('SystemInfo.getProcessInfo');
    // Playwright starts it in a process group of its own.
    const group = groupOf(processInfo.find(({ type }) => type === 'browser')?.id);
    if (!(group > 1) || group === groupOf(process.pid)) throw new Error('It has no such group.');
    let isWorking = true;
    const pausing = (async () => {
      while (isWorking) {
        const resumed = performance.now();
        await sleep(SLICE);
        process.kill(-group, 'SIGSTOP');
        await sleep((performance.now() - resumed) * (times - 1));
        process.kill(-group, 'SIGCONT');
      }
    })();
    try {
      return await work();
    } finally {
      isWorking = false;
      await pausing;
    }
  }
}
