import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { event } from '../api/fakeEvent';
import { FakeSocket } from '../api/fakeSocket';
import type { Offer, Query, Refusal, Token, Verdict } from '../api/types';
import { emptyScene } from '../table/scene';
import { Battle } from './battle.svelte';
import { asked, FakeServer } from './fakeServer';

vi.mock('partysocket/ws', async () => ({
  default: (await import('../api/fakeSocket')).FakeSocket,
}));

const ACTIONS = '/seats/green/actions';
const CHARGE = { id: 'charge', gesture: 'choose', among: [], spots: [] } as unknown as Offer;
const WON: Verdict = {
  winners: [0],
  text: 'Green wins.',
  rule: '9',
  by_turn_limit: false,
  turns: 3,
};

const refusal = (code: string): Refusal => ({ code, text: `Refused: ${code}.`, rule: null });
const placed = (figure: number, x: number) =>
  event(`Placed at ${x}.`, { changes: [{ type: 'place', figure, at: [x, 0], facing: 0 }] });
const told = ({ playback }: Battle) => playback.told.map(({ text }) => text);
const replies = () => vi.advanceTimersByTimeAsync(0);
/** Long enough for any test's events to be shown, and for its requests to be tried again. */
const aWhile = () => vi.advanceTimersByTimeAsync(5000);

let server: FakeServer;
let leave: () => void;

async function seated(token?: string): Promise<Battle> {
  const battle = await (token ? Battle.join(token) : Battle.open('battle'));
  leave = battle.follow();
  await replies();
  server.posts.length = 0;
  return battle;
}

/** The host plays Green, and is asked prompt 1. */
function prompted(): Promise<Battle> {
  server.change({ prompts: [asked(0, 1, { offers: [CHARGE] })] });
  return seated();
}

beforeEach(() => {
  vi.useFakeTimers();
  server = new FakeServer();
});

afterEach(() => {
  leave();
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

describe('events', () => {
  test('are shown one at a time, and the next prompt waits for the last', async () => {
    const battle = await seated();
    server.tell({}, placed(0, 10));
    server.tell({ prompts: [asked(0, 1)] }, placed(0, 20));
    expect(told(battle)).toEqual(['Placed at 10.']);
    expect(battle.men[0]?.at).toEqual([10, 0]);
    expect(battle.draft).toBeNull();
    await aWhile();
    expect(told(battle)).toEqual(['Placed at 10.', 'Placed at 20.']);
    expect(battle.men[0]?.at).toEqual([20, 0]);
    expect(battle.draft?.asked.id).toBe(1);
  });

  test('from before a player came are not shown again', async () => {
    server.change({}, placed(0, 10), placed(0, 20));
    const battle = await seated();
    expect(battle.playback.event).toBeUndefined();
    expect(battle.men[0]?.at).toEqual([20, 0]);
  });

  test('between computers are shown from the start', async () => {
    server.places = [null, null];
    server.change({}, placed(0, 10), placed(0, 20));
    expect(told(await seated())).toEqual(['Placed at 10.']);
  });

  test('are skipped until the next question, and then shown again', async () => {
    const battle = await seated();
    battle.skip();
    server.tell({ prompts: [asked(0, 1)] }, placed(0, 10), placed(0, 20));
    expect(battle.draft?.asked.id).toBe(1);
    server.tell({}, placed(0, 30));
    expect(battle.playback.event?.text).toBe('Placed at 30.');
  });

  test('that are urgent become the notice, but only once', async () => {
    const battle = await seated();
    server.tell({}, event('Out of range.', { urgent: true }), event('Tan moves.'));
    expect(battle.notice?.text).toBe('Out of range.');
    battle.notice = null;
    server.send('green', 0);
    expect(battle.notice).toBeNull();
  });
});

describe('a prompt', () => {
  test('keeps its draft until another takes its place', async () => {
    const battle = await prompted();
    const { draft } = battle;
    expect(draft?.offer?.id).toBe('charge');
    server.tell({ waiting: [0, 1] });
    expect(battle.draft).toBe(draft);
    server.tell({ prompts: [asked(0, 2)] });
    expect([battle.draft?.asked.id, battle.draft?.offer]).toEqual([2, null]);
    server.tell({ prompts: [] });
    expect(battle.draft).toBeNull();
  });

  test('about a real table is asked afresh when it changes under the same id', async () => {
    const question = (text: string) => [asked(0, 1, { text, query: {} as Query })];
    server.play = 'real-table';
    server.change({ prompts: question('Of 5 men?') });
    const battle = await seated();
    server.tell({ prompts: question('Of 4 men?') }, placed(0, 10));
    expect(battle.draft?.asked.prompt.text).toBe('Of 4 men?');
    battle.reply('count', [3]);
    expect(server.posts[0]?.body).toMatchObject({ answer: { offer: 'count', numbers: [3] } });
  });

  test('is answered once, however often Confirm is pressed', async () => {
    const battle = await prompted();
    battle.confirm();
    battle.confirm();
    await replies();
    expect(server.posts).toMatchObject([
      { path: ACTIONS, body: { side: 0, prompt: 1, answer: { offer: 'charge' } } },
    ]);
    expect(battle.sending).toBe(true);
    server.tell({ prompts: [asked(0, 2)] });
    expect(battle.sending).toBe(false);
  });

  test('with nothing to do is finished unasked, and losing the race to do so is no news', async () => {
    const battle = await seated();
    server.failures[ACTIONS] = [refusal('stale')];
    server.tell({ prompts: [asked(0, 1, { idle: true })] });
    await replies();
    expect(server.posts).toMatchObject([{ body: { prompt: 1, answer: { offer: 'finish' } } }]);
    expect(battle.notice).toBeNull();
  });
});

describe('a refusal', () => {
  test('of an answer is shown, and the player may answer again', async () => {
    const battle = await prompted();
    server.failures[ACTIONS] = [refusal('illegal')];
    battle.confirm();
    await aWhile();
    expect([battle.notice?.text, battle.sending]).toEqual(['Refused: illegal.', false]);
    battle.finish();
    expect(battle.notice).toBeNull();
    expect(server.posts).toMatchObject(
      ['charge', 'finish'].map((offer) => ({ body: { answer: { offer } } })),
    );
  });

  test('of a preview keeps the answer from being sent', async () => {
    server.failures['/seats/green/preview'] = [refusal('illegal')];
    const battle = await prompted();
    battle.confirm();
    expect(battle.draft?.preview?.refusal?.code).toBe('illegal');
    expect(server.posts).toEqual([]);
  });
});

describe('a shared screen', () => {
  beforeEach(() => void (server.places = ['host', 'host']));

  test('logs an event once, and asks nothing new until the later seat has heard it', async () => {
    server.change({ prompts: [asked(0, 1), asked(1, 2)] });
    const battle = await seated();
    server.change({ prompts: [asked(1, 3)] }, event('Green charges.'));
    server.send('green');
    await aWhile();
    // Tan's seat still holds prompt 2, which has gone.
    expect(battle.seat.token).toBe('green');
    server.send('tan');
    expect([battle.seat.token, battle.draft?.asked.id]).toEqual(['tan', 3]);
    expect(told(battle)).toEqual(['Green charges.']);
  });

  test('hides secret orders until their player is alone, and again for the next', async () => {
    const order: Token = { id: 'order', mark: { type: 'badge', unit: 0, kind: '', text: 'Hold' } };
    const battle = await seated();
    server.tell({ prompts: [asked(0, 1, { secret: true })], secrets: [order] });
    expect([battle.covered, battle.draft, battle.scene.tokens]).toEqual([true, null, []]);
    battle.covered = false;
    expect(battle.scene.tokens).toEqual([order]);
    server.tell({ prompts: [asked(0, 2, { secret: true })] });
    expect(battle.draft?.asked.id).toBe(2);
    server.tell({ prompts: [asked(1, 3, { secret: true })] });
    expect([battle.covered, battle.scene.tokens]).toEqual([true, []]);
  });

  test('gives up a seat that is handed to a guest', async () => {
    const battle = await seated();
    server.places = ['host', 'guest'];
    server.tell({});
    await replies();
    expect(battle.seats.map(({ token }) => token)).toEqual(['green']);
    expect(server.socketOf('tan')).toBeUndefined();
  });
});

describe('undo', () => {
  test('says how much was seen, puts the table back, and does not finish an idle phase again', async () => {
    server.change({}, placed(0, 10));
    const battle = await seated();
    battle.undo();
    server.tell(
      { prompts: [asked(0, 2, { idle: true })] },
      event('Undone.', { restore: emptyScene(2) }),
    );
    await aWhile();
    expect(server.posts).toEqual([{ path: '/seats/green/undo', body: { seen: 1 } }]);
    expect([battle.men[0]?.pose, battle.draft?.asked.id]).toEqual(['boxed', 2]);
  });

  test('that is not allowed says why, without asking the server', async () => {
    server.change({ undo: { type: 'no', why: refusal('nothing') } });
    const battle = await seated();
    battle.undo();
    expect([battle.notice?.text, server.posts]).toEqual(['Refused: nothing.', []]);
  });

  test('on a shared screen is asked by whoever acted last, and allowed by the other', async () => {
    server.places = ['host', 'host'];
    const battle = await seated();
    server.tell({ undo: { type: 'ask', step: 3 } });
    server.change({ undo: { type: 'ask', step: 4 } });
    server.send('tan');
    battle.undo();
    server.tell({ undo_request: { by: 1, rolled: true, waiting: [0] } });
    expect([battle.asking?.token, battle.consenting?.token]).toEqual(['tan', 'green']);
    battle.consent(true);
    expect(server.posts).toEqual([
      { path: '/seats/tan/undo', body: { seen: 0 } },
      { path: '/seats/green/undo/consent', body: { agree: true, seen: 0 } },
    ]);
  });
});

describe('when the network fails', () => {
  test('the socket asks only for what it missed, and the battle goes on', async () => {
    const battle = await seated();
    server.tell({}, event('One.'));
    server.socketOf('green')?.onclose?.();
    await replies();
    server.change({ prompts: [asked(0, 1)] }, event('Two.'), event('Three.'));
    expect([battle.seat.dropped, battle.seating.gone]).toEqual([true, false]);
    expect(server.socketOf('green')?.address()).toMatch(/\/live\?from=1$/);
    server.send('green', 1);
    await aWhile();
    expect(told(battle)).toEqual(['One.', 'Two.', 'Three.']);
    expect([battle.seat.dropped, battle.draft?.asked.id]).toEqual([false, 1]);
  });

  test('an answer is sent again, with the same id, until it arrives', async () => {
    const battle = await prompted();
    server.failures[ACTIONS] = ['lost', 'lost'];
    battle.confirm();
    await aWhile();
    const [first] = server.posts;
    expect(first?.body.id).toMatch(/^[0-9a-f]{32}$/);
    expect([server.posts, battle.notice]).toEqual([[first, first, first], null]);
  });

  test('an answer is not sent again once its prompt has gone', async () => {
    const battle = await prompted();
    server.failures[ACTIONS] = ['lost'];
    battle.confirm();
    server.tell({ prompts: [asked(0, 2)] });
    await aWhile();
    expect([server.posts.length, battle.notice]).toEqual([1, null]);
  });

  test('a guest learns that his link no longer works', async () => {
    server.places = ['host', 'guest'];
    const battle = await seated('tan');
    server.failures['/seats/tan'] = [refusal('seat-gone')];
    server.socketOf('tan')?.onclose?.();
    await replies();
    expect([battle.seating.gone, FakeSocket.open]).toEqual([true, []]);
  });
});

describe('the end', () => {
  test('is told only after the events that led to it', async () => {
    const battle = await prompted();
    server.tell({ prompts: [], verdict: WON }, placed(0, 10));
    expect(battle.verdict).toBeNull();
    await aWhile();
    expect([battle.verdict, battle.draft]).toEqual([WON, null]);
  });

  test('stops the wait for a guest who has dropped out', async () => {
    server.places = ['host', 'guest'];
    const sides = server.places.map((place) => ({ commander: '', place, devices: 0 }));
    server.change({ attendance: { sides, watchers: 0 } });
    const battle = await seated();
    expect(battle.absent).toEqual([1]);
    server.tell({ verdict: WON });
    expect(battle.absent).toEqual([]);
  });

  test.each([
    ['takes a watcher on to the rematch', null, '#/seat/next'],
    ['leaves a watcher who came after the rematch began', 'next', ''],
  ])('%s', async (_, rematch, address) => {
    server.change({ verdict: WON, rematch });
    await seated('watcher');
    server.tell({ rematch: 'next' });
    expect(location.hash).toBe(address);
  });

  test('of following closes the socket and drops the draft', async () => {
    const battle = await prompted();
    leave();
    expect([FakeSocket.open, battle.draft]).toEqual([[], null]);
  });
});
