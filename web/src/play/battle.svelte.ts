import { freshId, patiently, refusalOf, server } from '../api/client';
import type { LiveSeat } from '../api/seat.svelte';
import type {
  Answer,
  Asked,
  Event,
  Preview,
  Refusal,
  Scoreboard,
  SideId,
  Update,
} from '../api/types';
import { go, replayOf, seatOf } from '../route.svelte';
import { hasAnyLeft } from '../table/men';
import { hasPlot } from '../table/plot';
import { emptyScene, withTokens } from '../table/scene';
import { movedOn } from '../widgets/doubleTap';
import { AnswerDraft } from './draft.svelte';
import { Lesson } from './lesson.svelte';
import { BattleView } from './battleView.svelte';
import { Playback } from './playback.svelte';
import { Seating } from './seating.svelte';
import { commonField, commonScoreboard, isHideout } from './secrets';
import { sound } from './sound.svelte';

const FINISH: Answer = { offer: 'finish', figures: [], points: [], handles: {}, settings: {} };
const BLANK = {
  remarks: [],
  outline: null,
  sums: [],
  chances: null,
  marks: [],
  spots: [],
  handles: [],
  settings: [],
};

/** A battle as it is played at this screen, from all the seats that people hold here. */
export class Battle extends BattleView {
  readonly id: string;
  /** The campaign that it is a battle of. */
  readonly campaign: string | null;
  readonly playback: Playback;
  /** There is one if the battle is a lesson, and its learner sits here. */
  readonly lesson: Lesson | null;
  /** The seat whose view is shown. */
  seat: LiveSeat;
  /** The answer being made to that seat's prompt, if it has one. */
  #draft = $state.raw<AnswerDraft | null>(null);
  /** A secret prompt is waiting for the others to look away. */
  covered = $state(false);
  /** On a shared screen, the seat whose player is looking at his own orders. */
  peeking = $state.raw<LiveSeat | null>(null);
  /** An answer has been sent, and its outcome has not yet arrived. */
  sending = $state(false);
  /** A word for the player, such as why something was refused. */
  notice = $state.raw<Pick<Refusal, 'text' | 'rule'> | null>(null);
  /** The list of who is here is open. */
  inviting = $state(false);
  /** Skip was pressed while the computer was still playing, and holds until there is a question. */
  #skipping = false;
  /** How long the log was when the draft was begun. */
  #begunAt = 0;
  /** A watcher who comes back to a battle after its rematch has begun is left to look at it. */
  readonly #followsRematch: boolean;
  /** Each seat's scoreboard when the log was last caught up with. */
  readonly #scoreboards = new WeakMap<LiveSeat, Scoreboard>();

  static async open(id: string): Promise<Battle> {
    return new Battle(await Seating.asHost(id));
  }

  static async join(token: string): Promise<Battle> {
    return new Battle(await Seating.asGuest(token));
  }

  private constructor(readonly seating: Seating) {
    const [first] = seating.seats;
    const { game, campaign, field, ideas } = first.view;
    const { scene, events, attendance } = first.update;
    super(field);
    [this.id, this.campaign] = [game, campaign];
    this.seat = $state.raw(first);
    this.#followsRematch = !seating.isHost && first.sides.length === 0 && !first.update.rematch;
    this.lesson = ideas.length > 0 && first.sides.includes(0) ? new Lesson(this, ideas) : null;
    // With many sides the others' turns are hurried, so that a player's own comes round as soon.
    const share = ({ side }: Event) =>
      this.seats.some(({ sides }) => side !== null && sides.includes(side))
        ? 1
        : Math.max(2 / field.sides.length, 0.3);
    // Computers have finished before a watcher arrives, so he is shown it all from the start.
    this.playback = attendance.sides.every(({ place }) => place === null)
      ? new Playback(emptyScene(field.figures.length), [], share)
      : new Playback(scene, events, share);
  }

  /** Keeps up with the server until the function that it returns is called. */
  follow(): () => void {
    this.seating.follow((update) => this.#hear(update));
    return () => {
      this.seating.leave();
      this.#draft = null;
      this.playback.skip();
      sound.hush();
    };
  }

  get seats(): LiveSeat[] {
    return this.seating.seats;
  }

  /** The toys are real, so there is no table to show. */
  get isReal(): boolean {
    return this.field.play === 'real-table';
  }

  get isUmpire(): boolean {
    return this.seat.sides.length > 1;
  }

  /** The address of its replay. */
  get replay(): string {
    return replayOf(this.seating.isHost ? { game: this.id } : { seat: this.seat.token });
  }

  get shared(): boolean {
    return this.seats.length > 1;
  }

  /** Prompts and verdicts wait until the player has seen what led to them. */
  get draft(): AnswerDraft | null {
    return this.playback.event || this.covered ? null : this.#draft;
  }

  get verdict() {
    return this.playback.event ? null : this.seat.update.verdict;
  }

  get told(): Event[] {
    return this.playback.told;
  }

  /** The seat whose secrets may be shown. A shared screen has none while everyone may be looking. */
  readonly confidant = $derived.by(() =>
    !this.shared || this.draft?.asked.prompt.secret ? this.seat : this.peeking,
  );

  readonly #commonField = $derived.by(() =>
    commonField(
      this.seats[0]?.field ?? this.seat.field,
      this.seats.map(({ field }) => field),
    ),
  );

  readonly field = $derived.by(() => {
    // Without hidden units every seat has the same field, and changing seats need repaint nothing.
    const common = this.#commonField;
    return common.hidden.length > 0 ? (this.confidant?.field ?? common) : common;
  });

  /** Like a verdict, it waits until the player has seen what led to it. */
  readonly scoreboard = $derived.by(() => {
    const boardOf = (seat: LiveSeat) => {
      const board = (this.playback.event && this.#scoreboards.get(seat)) || seat.update.scoreboard;
      this.#scoreboards.set(seat, board);
      return board;
    };
    const boards = this.seats.map(boardOf);
    return this.confidant ? boardOf(this.confidant) : commonScoreboard(boardOf(this.seat), boards);
  });

  /** It goes by every seat here, so that the screen is laid out alike for each of them. */
  get hasPlot(): boolean {
    return hasPlot(this.field) || this.seats.some((it) => it.update.scoreboard.goals.length > 0);
  }

  /** Someone here has secret orders, a hidden unit or a secret goal. */
  get hasSecrets(): boolean {
    return this.seats.some(
      ({ update: { secrets, scoreboard, verdict } }) =>
        secrets.length > 0 || (!verdict && scoreboard.goals.some((it) => it.is_secret)),
    );
  }

  readonly scene = $derived.by(() => {
    const scene = this.playback.event ? this.playback.scene : this.seat.update.scene;
    const owner = this.confidant;
    if (!owner) return scene;
    // While events are shown, only orders already on the table are turned face up.
    const secrets = owner.update.secrets.filter(
      (it) => !this.playback.event || isHideout(it) || scene.tokens.some(({ id }) => id === it.id),
    );
    return { ...scene, tokens: withTokens(scene.tokens, secrets) };
  });

  confirm() {
    if (this.draft?.answer && this.draft.legal) void this.#act(this.draft.asked, this.draft.answer);
  }

  finish() {
    if (this.#draft) void this.#act(this.#draft.asked, FINISH);
  }

  /** Answers a question about real dice or a real table. */
  reply(offer: string, numbers: number[], settings: Answer['settings'] = {}) {
    if (this.#draft) void this.#act(this.#draft.asked, { ...FINISH, offer, numbers, settings });
  }

  skip() {
    this.#skipping = !this.#draft || this.sending;
    this.playback.skip();
    sound.hush();
  }

  /** On a shared screen it is for whoever acted last. */
  undo() {
    const recency = ({ update: { undo } }: LiveSeat) =>
      undo.type === 'free' ? Infinity : undo.type === 'ask' ? undo.step : -1;
    const { token, update, heard } = this.seats.reduce(
      (latest, seat) => (recency(seat) > recency(latest) ? seat : latest),
      this.seat,
    );
    if (update.undo.type === 'no') this.notice = update.undo.why;
    else void this.#request(server.undo(token, { seen: heard }));
  }

  /** The seat here, if any, that has yet to agree to an undo. */
  get consenting(): LiveSeat | undefined {
    const waiting = this.seat.update.undo_request?.waiting ?? [];
    return this.seats.find(({ sides }) => sides.some((side) => waiting.includes(side)));
  }

  /** The seat here, if any, that has asked for an undo and is waiting to hear. */
  get asking(): LiveSeat | undefined {
    const by = this.seat.update.undo_request?.by;
    return this.seats.find(({ sides }) => by !== undefined && sides.includes(by));
  }

  /** The seat that asked may say no too, and so withdraw. */
  consent(agree: boolean) {
    const seat = this.consenting ?? this.asking;
    if (seat) void this.#request(server.consent(seat.token, { agree, seen: seat.heard }));
  }

  /** The sides that are played from other devices, and have none connected. */
  get absent(): SideId[] {
    const { attendance, verdict } = this.seat.update;
    // A guest's own socket opens a moment after he is first told who is here.
    const isOwn = (side: SideId) => !this.isUmpire && this.seat.sides.includes(side);
    const isAwaited = (side: SideId) => !verdict && !isOwn(side) && hasAnyLeft(this.men, side);
    return [...attendance.sides.entries()]
      .filter(([, { place, devices }]) => place === 'guest' && devices === 0)
      .map(([side]) => side)
      .filter(isAwaited);
  }

  /** The sides at this screen that are still fighting, whether or not it is their turn. */
  get fighting(): SideId[] {
    const held = this.verdict ? [] : this.seats.flatMap(({ sides }) => sides);
    return held.filter((side) => hasAnyLeft(this.men, side));
  }

  concede(side: SideId) {
    const { token } = this.seats.find(({ sides }) => sides.includes(side)) ?? this.seat;
    void this.#request(server.concede(token, { side }));
  }

  #hear({ from, events, rematch }: Update) {
    // A watcher may be a television, with nobody to press a button.
    if (rematch && this.#followsRematch) return go(seatOf(rematch));
    const fresh = events.slice(this.playback.log.length - from);
    this.notice = fresh.findLast(({ urgent }) => urgent) ?? this.notice;
    this.playback.hear(from, events, this.#skipping || this.isReal);
    // Each seat hears of a change separately; until all have, some hold yesterday's prompts.
    if (this.seats.some(({ heard }) => heard < this.playback.log.length)) return;

    const held = this.seats.includes(this.seat) ? [this.seat, ...this.seats] : this.seats;
    const seat = held.find(({ update }) => update.prompts.length > 0) ?? held[0];
    if (seat) this.seat = seat;
    // The others have gone to devices of their own.
    if (!this.shared) this.covered = false;
    const { prompts, attendance } = this.seat.update;
    // The umpire holds every prompt, and leaves till last those that a guest will answer.
    const asked =
      prompts.find(({ side }) => attendance.sides[side]?.place !== 'guest') ?? prompts[0];
    const old = this.#draft?.asked;
    // Another side's answer, or an overrule, can change a question without changing its id.
    const [now, was] = [asked, old].map((it) =>
      it?.prompt.query ? JSON.stringify(it.prompt) : '',
    );
    if (asked?.id !== old?.id || asked?.side !== old?.side || now !== was) this.#begin(asked);
  }

  #begin(asked: Asked | undefined) {
    [this.sending, this.peeking] = [false, null];
    const secret = asked?.prompt.secret === true;
    this.covered = this.shared && secret && !this.#isStillAlone(asked);
    this.#begunAt = this.playback.log.length;
    if (asked && !asked.prompt.idle) this.#skipping = false;
    const eager = !this.shared || secret || this.seat.update.secrets.every(isHideout);
    this.#draft = asked
      ? new AnswerDraft(asked, (answer) => this.#preview(asked, answer), eager)
      : null;
    // Finishing straight after an undo would redo it, and nothing earlier could be reached.
    const undone = this.playback.log.at(-1)?.restore;
    if (asked?.prompt.idle && eager && !this.covered && !undone) this.finish();
  }

  /** He is adding to his secret orders, and nothing has been shown for the others to look at. */
  #isStillAlone({ side }: Asked): boolean {
    const last = this.#draft?.asked;
    const isQuiet = this.playback.log.slice(this.#begunAt).every(({ text }) => !text);
    return !this.covered && last?.side === side && last.prompt.secret && isQuiet;
  }

  async #preview(asked: Asked, answer: Answer): Promise<Preview> {
    const ask = () => server.preview(this.seat.token, { side: asked.side, answer });
    try {
      return await patiently(ask, () => this.#draft?.asked === asked);
    } catch (error) {
      return { ...BLANK, refusal: refusalOf(error) };
    }
  }

  /** It is sent until it is answered, always with one id, so it is neither lost nor doubled. */
  async #act(asked: Asked, answer: Answer) {
    if (this.sending) return;
    [this.sending, this.notice] = [true, null];
    movedOn();
    const act = { id: freshId(), side: asked.side, prompt: asked.id, answer };
    const isStillAsked = () => this.#draft?.asked === asked;
    try {
      await patiently(() => server.act(this.seat.token, act), isStillAsked);
    } catch (error) {
      const refusal = refusalOf(error);
      // Each device on a side finishes an idle phase by itself, and only one can be first.
      const isBeaten = refusal.code === 'stale' && asked.prompt.idle;
      if (isStillAsked()) this.sending = false;
      if (!isBeaten && refusal.code !== 'no-answer') this.notice = refusal;
    }
  }

  async #request(request: Promise<unknown>) {
    this.notice = null;
    movedOn();
    await request.catch((error) => (this.notice = refusalOf(error)));
  }
}
