import type {
  Answer,
  Asked,
  FigureId,
  Offer,
  Point,
  Preview,
  Setting,
  Spot,
  UnitId,
} from '../api/types';
import { boxAround, minus, plus } from '../table/geometry';
import { marksOf } from '../table/marks/marks';
import { isReveal } from './secrets';

/** The most points that the server takes in one answer. */
const MOST_POINTS = 16;

/** Everything that the player has picked so far. */
type Picks = Omit<Answer, 'offer' | 'points'> & { bends: Point[]; point: Point | null };

const NOTHING: Picks = { figures: [], bends: [], point: null, handles: {}, settings: {} };

/** Every prompt can be answered with what the sergeant would do. Its preview says why. */
export const HINT: Offer = {
  id: 'hint',
  label: 'Hint',
  unit: null,
  figure: null,
  among: [],
  text: 'This is what the sergeant would do.',
  confirm: 'Do that',
  gesture: 'choose',
  marks: [],
  spots: [],
};

/** An answer to one prompt as it is put together, with the server's word on what would come of it. */
export class AnswerDraft {
  offer = $state.raw<Offer | null>(null);
  picks = $state.raw(NOTHING);
  preview = $state.raw<Preview | null>(null);
  /** The id of the handle that taps and arrow keys now move. */
  held = $state<string | null>(null);
  /** The id of the setting that was changed last. */
  lastSet = $state<string | null>(null);
  /** The preview is not yet of the answer as it stands. */
  asking = $state(false);
  /** The player has picked a point; one that was picked for him does not count. */
  #pointed = $state(false);
  readonly #ask: (answer: Answer) => Promise<Preview>;
  readonly #eager: boolean;

  /** An `eager` draft makes the likeliest picks itself; onlookers would learn too much from that. */
  constructor(
    readonly asked: Asked,
    ask: (answer: Answer) => Promise<Preview>,
    eager: boolean,
  ) {
    this.#ask = ask;
    this.#eager = eager;
    this.#begin();
  }

  #begin() {
    const [first, second] = this.offers;
    const isPlain = first && !this.asked.prompt.ready && (this.#eager || !second);
    this.choose(isPlain ? first : null);
  }

  /** There is none until the offer's gesture has been made, or men have been picked for it. */
  readonly answer = $derived.by((): Answer | null => {
    const { figures, bends, point, handles, settings } = this.picks;
    const points = point ? [...bends, point] : bends;
    if (!this.offer) return null;
    if (this.wantsPoint && this.offer.among.length === 0 && points.length === 0) return null;
    return { offer: this.offer.id, figures, points, handles, settings };
  });

  /** The settings that go with an offer which the prompt does not list. */
  async list(offer: string): Promise<Setting[]> {
    return (await this.#ask({ offer, figures: [], points: [], handles: {}, settings: {} }))
      .settings;
  }

  /** The server puts the likeliest first, which could give a secret away to onlookers. */
  get offers(): Offer[] {
    const offers = this.asked.prompt.offers.filter((offer) => !isReveal(offer));
    const place = ({ unit }: Offer) => unit ?? Number.MAX_SAFE_INTEGER;
    return this.#eager ? offers : offers.toSorted((a, b) => place(a) - place(b));
  }

  /** Bringing a unit out of hiding is never the likeliest thing to do, so these are kept apart. */
  get reveals(): Offer[] {
    return this.asked.prompt.offers.filter(isReveal);
  }

  get isRevealing(): boolean {
    return this.offer !== null && isReveal(this.offer);
  }

  /** Its offers are worth a button each. */
  get hasChoice(): boolean {
    return this.offers.length > 1 || this.asked.prompt.ready;
  }

  get legal(): boolean {
    return this.preview !== null && this.preview.refusal === null;
  }

  /** The player has picked a spot that will do, and has only to confirm it. */
  get planned(): boolean {
    return this.#pointed && this.picks.point !== null && this.legal;
  }

  get wantsPoint(): boolean {
    return this.offer !== null && this.offer.gesture !== 'choose';
  }

  /** Men who are sent nowhere would be told to stand still. */
  get halts(): boolean {
    return this.offer?.gesture === 'move' && this.answer?.points.length === 0;
  }

  get canBend(): boolean {
    return this.picks.point !== null && this.picks.bends.length + 1 < MOST_POINTS;
  }

  /** The preview's handles and settings, showing the player's picks before the server echoes them. */
  get handles() {
    const handles = this.preview?.handles ?? [];
    return handles.map((handle) => ({ ...handle, at: this.picks.handles[handle.id] ?? handle.at }));
  }

  get settings(): Setting[] {
    const settings = this.preview?.settings ?? [];
    return settings.map((row) => ({ ...row, chosen: this.picks.settings[row.id] ?? row.chosen }));
  }

  /** The units that a tap would choose, or step a setting of. */
  get units(): UnitId[] {
    return [...this.offers, ...this.settings].flatMap(({ unit }) => unit ?? []);
  }

  /** The men that a tap would choose. */
  get figures(): FigureId[] {
    return this.offers.flatMap(({ figure }) => figure ?? []);
  }

  /** The men who can be picked, singly or together. */
  readonly pickable = $derived.by(() => this.offers.flatMap(({ among }) => among));

  get spots(): Spot[] {
    return (this.offer?.among.length ? this.preview?.spots : this.offer?.spots) ?? [];
  }

  /** The piece of terrain that is about to be laid, if any. */
  get piece() {
    return marksOf(this.preview?.marks ?? [], 'terrain')[0]?.piece;
  }

  /** The handle that turns a whole piece of terrain, or a whole body of ghosts. */
  get knob() {
    const turns = this.preview?.marks.some(({ type }) => type === 'terrain' || type === 'ghost');
    return turns ? this.handles.find(({ figure }) => figure === null) : undefined;
  }

  /** What the knob turns about. */
  get pivot(): Point | null {
    const ghosts = marksOf(this.preview?.marks ?? [], 'ghost').map(({ at }) => at);
    return ghosts.length > 0 ? boxAround(ghosts).middle : this.picks.point;
  }

  choose(offer: Offer | null, figures: FigureId[] = []) {
    this.offer = offer;
    this.preview = this.held = null;
    this.#pointed = false;
    const spot = this.#eager && offer?.gesture === 'point' ? offer.spots[0] : undefined;
    this.revise({ ...NOTHING, figures, point: spot?.at ?? null });
  }

  /** Picks those of these men who can be picked, for the offer that takes the most of them. */
  pick(men: FigureId[]) {
    const taken = (offer: Offer) => men.filter((man) => offer.among.includes(man));
    const [offer] = this.offers.toSorted(
      (a, b) => taken(b).length - taken(a).length || b.among.length - a.among.length,
    );
    if (offer && taken(offer).length > 0) this.choose(offer, taken(offer));
  }

  /** Picks him alone, or adds him to those who are picked, or leaves him out again. */
  tapMan(man: FigureId) {
    const { figures } = this.picks;
    if (figures.length === 0 || !this.offer?.among.includes(man)) this.pick([man]);
    else if (!figures.includes(man)) this.revise({ figures: [...figures, man], handles: {} });
    else if (figures.length === 1) this.choose(null);
    else this.revise({ figures: figures.filter((it) => it !== man), handles: {} });
  }

  tapUnit(unit: UnitId) {
    const setting = this.settings.find((setting) => setting.unit === unit);
    if (setting) {
      const { id, choices, chosen } = setting;
      const next = choices[(choices.findIndex(({ id }) => id === chosen) + 1) % choices.length];
      if (next) this.set(id, next.id);
    } else if (this.offer?.unit !== unit) {
      this.choose(this.offers.find((offer) => offer.unit === unit) ?? this.offer);
    }
  }

  pointAt(point: Point) {
    this.held = null;
    this.#pointed = true;
    // A piece stays turned as it is moved, so its knob goes with it.
    const from = this.piece && this.picks.point;
    const knobs = Object.entries(this.picks.handles).flatMap(([id, at]) =>
      from ? [[id, plus(at, minus(point, from))] as const] : [],
    );
    this.revise({ point, handles: Object.fromEntries(knobs) });
  }

  bend() {
    const { bends, point } = this.picks;
    if (point) this.revise({ bends: [...bends, point], point: null });
  }

  adjust(handle: string, to: Point) {
    const at: Point = [Math.round(to[0]), Math.round(to[1])];
    this.revise({ handles: { ...this.picks.handles, [handle]: at } });
  }

  set(setting: string, choice: string) {
    this.lastSet = setting;
    this.revise({ settings: { ...this.picks.settings, [setting]: choice } });
  }

  toggleHint() {
    const [first, second] = this.offers;
    this.choose(this.offer !== HINT ? HINT : first && !second ? first : null);
  }

  toggleReveal(offer: Offer) {
    if (this.offer === offer) this.#begin();
    else this.choose(offer);
  }

  /** Takes back the latest kind of pick: the held handle, then the points, then the offer. */
  cancel() {
    const { figures } = this.picks;
    if (this.held) this.held = null;
    else if (this.offer === HINT) this.toggleHint();
    else if (this.isRevealing) this.#begin();
    else if (this.answer?.points.length) this.revise({ ...NOTHING, figures });
    else if (this.offers.length > 1 || figures.length > 0) this.choose(null);
  }

  revise(picks: Partial<Picks>) {
    this.picks = { ...this.picks, ...picks };
    if (!this.answer) this.preview = null;
    if (!this.asking) void this.#catchUp();
  }

  /** One request at a time, so that a drag cannot flood the server or be answered out of order. */
  async #catchUp() {
    this.asking = true;
    let previewed: Answer | null = null;
    while (this.answer && this.answer !== previewed) {
      previewed = this.answer;
      const preview = await this.#ask(previewed);
      // A drag's preview is shown though the finger has moved on; another offer's never is.
      if (this.answer?.offer === previewed.offer) this.preview = preview;
    }
    this.asking = false;
  }
}
