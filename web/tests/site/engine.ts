// Requests to the engine in a page, through what the site offers to the browser's console.

import type { Page } from '@playwright/test';
import type { Refused, send } from '../../src/api/client';
import type { GameCard, SeatView } from '../../src/api/types';

type Console = { tinwar: { send: typeof send } };

export function text(page: Page, method: string, path: string, body?: object): Promise<string> {
  return page.evaluate(
    ({ method, path, body }) =>
      (window as unknown as Console).tinwar.send(method, path, body).then(
        (reply) => reply.text(),
        (error: Refused) => JSON.stringify(error.refusal),
      ),
    { method, path, body },
  );
}

/** The reply, the refusal, or null if there is neither. */
export async function ask<T>(...request: Parameters<typeof text>): Promise<T> {
  return JSON.parse((await text(...request)) || 'null');
}

export const newGame = (id: string, commanders: string[]) => ({
  scenario: { type: 'built-in', id },
  commanders,
});

export const start = (page: Page, id: string, commanders: string[]) =>
  ask<GameCard>(page, 'POST', '/games', newGame(id, commanders));

export const look = async (page: Page, token: string) =>
  (await ask<SeatView>(page, 'GET', `/seats/${token}`)).update;

/** The action that takes the hint at a seat's prompt, if it has one. */
export async function hintAt(page: Page, token: string, id: string) {
  const [asked] = (await look(page, token)).prompts;
  return asked && { id, side: asked.side, prompt: asked.id, answer: { offer: 'hint' } };
}
