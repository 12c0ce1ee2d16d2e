// For tests: a server with one battle, which knows no rules and says what it is told to.

import { vi } from 'vitest';
import { API } from '../api/client';
import { FakeSocket } from '../api/fakeSocket';
import type {
  Asked,
  Event,
  Battlefield,
  Prompt,
  Refusal,
  Seat,
  SideId,
  Update,
} from '../api/types';
import { after, emptyScene } from '../table/scene';

export const asked = (side: SideId, id: number, parts: Partial<Prompt> = {}): Asked => ({
  side,
  id,
  tip: null,
  prompt: {
    text: '',
    secret: false,
    offers: [],
    finish: 'Done',
    idle: false,
    ready: false,
    query: null,
    ...parts,
  },
});

/** Two sides of one figure each. */
const FIELD = {
  name: 'Skirmish',
  play: 'screen',
  sides: ['Green', 'Tan'].map((name, team) => ({ name, team })),
  units: [0, 1].map((side) => ({ name: 'Squad', side })),
  figures: [0, 1].map((unit) => ({ unit, counts: true })),
  terrain: [],
  hidden: [],
} as unknown as Battlefield;

/** The seats are "green", "tan" and "watcher". */
export class FakeServer {
  readonly log: Event[] = [];
  /** Every POST that has reached it, in order. */
  readonly posts: { path: string; body: Record<string, unknown> }[] = [];
  /** What the next requests to a path get in place of their answers. A "lost" one gets nothing. */
  readonly failures: Record<string, (Refusal | 'lost')[]> = {};
  /** What each update says, besides the log. A seat is sent only its own sides' prompts. */
  state: Partial<Update> = {};
  /** By side. A computer's has no place. */
  places: (Seat['place'] | null)[] = ['host', null];
  play = FIELD.play;
  readonly #sent = new Map<string, number>();

  /** Takes the place of the network, and of the parts of a browser that a battle needs. */
  constructor() {
    FakeSocket.open = [];
    vi.stubGlobal('fetch', this.#fetch);
    vi.stubGlobal('location', { origin: 'http://tinwar.test', hash: '' });
    vi.stubGlobal('window', new EventTarget());
    vi.stubGlobal('document', Object.assign(new EventTarget(), { body: {} }));
    vi.stubGlobal('HTMLMediaElement', EventTarget);
    vi.stubGlobal('requestAnimationFrame', (draw: () => void) => setTimeout(draw, 16));
    vi.stubGlobal('cancelAnimationFrame', clearTimeout);
  }

  /** Changes the battle, and tells every seat that is listening. */
  tell(state: Partial<Update>, ...events: Event[]) {
    this.change(state, ...events);
    for (const { token } of this.#seats) this.send(token);
  }

  /** Changes the battle, and tells nobody yet. */
  change(state: Partial<Update>, ...events: Event[]) {
    this.state = { ...this.state, ...state };
    this.log.push(...events);
  }

  send(token: string, from = this.#sent.get(token) ?? 0) {
    this.socketOf(token)?.onmessage?.({ data: JSON.stringify(this.#update(token, from)) });
  }

  socketOf(token: string): FakeSocket | undefined {
    return FakeSocket.open.find(({ address }) => address().includes(`/seats/${token}/`));
  }

  get #seats(): Seat[] {
    const players = ['green', 'tan'].flatMap((token, side) => {
      const place = this.places[side];
      return place ? [{ token, sides: [side], place }] : [];
    });
    return [...players, { token: 'watcher', sides: [], place: 'host' }];
  }

  #sidesOf(token: string): SideId[] {
    return this.#seats.find((seat) => seat.token === token)?.sides ?? [];
  }

  #update(token: string, from: number): Update {
    this.#sent.set(token, this.log.length);
    const sides = this.places.map((place) => ({ commander: '', place, devices: 1 }));
    return {
      from,
      events: this.log.slice(from),
      scene: this.log.reduce(after, emptyScene(FIELD.figures.length)),
      secrets: [],
      scoreboard: { goals: [], points: [] },
      field: null,
      waiting: [],
      stars: [],
      undo: { type: 'free' },
      undo_request: null,
      verdict: null,
      trouble: null,
      attendance: { sides, watchers: 0 },
      rematch: null,
      ...this.state,
      prompts: (this.state.prompts ?? []).filter(({ side }) => this.#sidesOf(token).includes(side)),
    };
  }

  readonly #fetch = async (url: string, { method, body }: RequestInit) => {
    const path = url.slice(API.length);
    if (method === 'POST') this.posts.push({ path, body: JSON.parse(String(body ?? '{}')) });
    const failure = this.failures[path]?.shift();
    if (failure === 'lost') throw new TypeError('Failed to fetch');
    return { ok: !failure, json: async () => failure ?? this.#answer(path) };
  };

  #answer(path: string) {
    const [, kind, token = '', deed] = path.split('/');
    if (kind === 'games') return { seats: this.#seats };
    if (deed === 'preview') return { refusal: null, marks: [], handles: [], settings: [] };
    const [sides, field] = [this.#sidesOf(token), { ...FIELD, play: this.play }];
    const update = this.#update(token, 0);
    return { game: 'battle', campaign: null, sides, field, ideas: [], update };
  }
}
