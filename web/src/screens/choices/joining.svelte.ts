import { untrack } from 'svelte';
import { Refused, refusalOf, server } from '../../api/client';
import type { Joiner, SideId } from '../../api/types';
import type { HasContent } from '../../documents/link';
import { same } from '../../documents/same';
import type { Scenario } from '../../documents/scenarios.svelte';
import type { Choices } from '../../documents/setups';

type Joined = { base: Scenario; joiners: Joiner[]; scenario: Scenario };

/** A scenario with the sides that its set-up adds, for as long as the component that makes this is shown. */
export class Joining {
  /** Why a side could not be added. */
  problem = $state('');
  isBusy = $state(false);
  #joined = $state.raw<Joined>();
  #reading: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly base: () => Scenario | undefined,
    private readonly choicesFor: (scenario: Scenario) => HasContent<Choices | undefined>,
  ) {
    $effect.pre(() => this.#follow());
  }

  readonly joiners = $derived.by((): Joiner[] => {
    const base = this.base();
    const joiners = base && this.choicesFor(base).content?.joiners;
    return Array.isArray(joiners) ? joiners : [];
  });

  /** There is none until the server has made it. */
  readonly scenario = $derived.by(() => {
    const base = this.base();
    if (this.joiners.length === 0) return base;
    return this.#joined?.base === base ? this.#joined?.scenario : undefined;
  });

  /** The first of the sides that were added. */
  get first(): SideId {
    return this.base()?.card.field.sides.length ?? 0;
  }

  /** Settles once the latest change has been made. */
  get reading(): Promise<unknown> {
    return this.#reading;
  }

  add(joiner: Joiner) {
    // An ally would be none if the sides had been told that nobody is allied.
    this.#change([...this.joiners, joiner], (choices) =>
      joiner.is_ally ? { ...choices, alliances: undefined } : choices,
    );
  }

  remove(side: SideId) {
    // Those after it move up and take the names before theirs, so their choices do too.
    this.#change(this.joiners.toSpliced(side - this.first, 1), (choices, { card }) => ({
      ...choices,
      sides: choices.sides
        .toSpliced(side, 1)
        .map((it, place) => ({ ...it, name: card.field.sides[place]?.name ?? it.name })),
    }));
  }

  /** Nothing is kept unless the server finds room. */
  #change(joiners: Joiner[], revised: (choices: Choices, scenario: Scenario) => Choices) {
    const base = this.base();
    if (!base || this.isBusy) return;
    [this.isBusy, this.problem] = [true, ''];
    const keep = (joined: Joined) => {
      if (this.base() !== base) return;
      const document = this.choicesFor(base);
      const choices = revised(document.content ?? { rules: {}, sides: [] }, joined.scenario);
      this.#joined = joined;
      document.content = { ...choices, joiners: joiners.length > 0 ? joiners : undefined };
    };
    this.#reading = join(base, joiners)
      .then(keep, (error) => (this.problem = refusalOf(error).text))
      .finally(() => (this.isBusy = false));
  }

  /** Catches up after a reload, or when the table or another tab has changed something. */
  #follow(): () => void {
    let isLatest = true;
    const [base, joiners, joined] = [this.base(), this.joiners, untrack(() => this.#joined)];
    const isMade = joined?.base === base && same(joined?.joiners, joiners);
    if (base && joiners.length > 0 && !isMade) {
      this.#reading = join(base, joiners).then(
        (joined) => isLatest && (this.#joined = joined),
        (error) => isLatest && this.#giveUp(base, error),
      );
    }
    return () => (isLatest = false);
  }

  /** Sides that no longer fit lapse, as any other choice does. */
  #giveUp(base: Scenario, error: unknown) {
    const document = this.choicesFor(base);
    this.problem = refusalOf(error).text;
    if (!(error instanceof Refused) || !document.content) return;
    this.problem = `The added sides have been taken away. ${this.problem}`;
    const sides = document.content.sides.slice(0, this.first);
    document.content = { ...document.content, joiners: undefined, sides };
  }
}

async function join(base: Scenario, joiners: Joiner[]): Promise<Joined> {
  if (joiners.length === 0) return { base, joiners, scenario: base };
  const { text, card } = await server.addSides(base.source, joiners);
  const source = { type: 'file' as const, name: card.field.name, text };
  return { base, joiners, scenario: { id: base.id, source, card } };
}
