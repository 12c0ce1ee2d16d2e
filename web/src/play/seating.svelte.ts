import { patiently, server } from '../api/client';
import { LiveSeat } from '../api/seat.svelte';
import type { Update } from '../api/types';
import { seatOf } from '../route.svelte';
import { links } from './links';

type Seats = [LiveSeat, ...LiveSeat[]];

/** The seats that this screen holds at a battle: a guest's one, or all that are left to the host. */
export class Seating {
  seats: Seats;
  /** The link has stopped working, or the battle has been deleted. */
  gone = $state(false);
  #onUpdate: ((update: Update) => void) | null = null;
  #changes = Promise.resolve();

  static async asHost(game: string): Promise<Seating> {
    return new Seating(await hostsSeats(game, []), true);
  }

  static async asGuest(token: string): Promise<Seating> {
    // If it fails, the host's screen goes on playing this side too, which does no harm.
    await server.join(token).catch(() => {});
    const seat = await LiveSeat.open(token);
    const { field, game, campaign } = seat.view;
    const sides = seat.sides.map((side) => field.sides[side]?.name ?? '');
    if (!campaign || !links.to(campaign)) {
      links.remember({ id: game, address: seatOf(token), name: field.name, sides });
    }
    return new Seating([seat], false);
  }

  private constructor(
    seats: Seats,
    readonly isHost: boolean,
  ) {
    this.seats = $state.raw(seats);
  }

  follow(onUpdate: (update: Update) => void) {
    this.#onUpdate = onUpdate;
    for (const seat of this.seats) this.#listen(seat);
  }

  leave() {
    this.#onUpdate = null;
    for (const seat of this.seats) seat.leave();
  }

  #listen(seat: LiveSeat) {
    this.#onUpdate?.(seat.update);
    seat.listen(
      (update) => {
        this.#onUpdate?.(update);
        if (this.#isMisseated(update)) this.#reseat();
      },
      () => (this.isHost ? this.#reseat() : (this.gone = true)),
    );
  }

  #isMisseated({ attendance }: Update): boolean {
    const holds = (side: number) => this.seats.some(({ sides }) => sides.includes(side));
    const isWrong = attendance.sides.some(
      ({ place }, side) => (place === 'host' || place === 'both') !== holds(side),
    );
    return this.isHost && isWrong && !this.seats.some(isUmpires);
  }

  #reseat() {
    this.#changes = this.#changes.then(async () => {
      const [held, isWanted] = [this.seats, () => this.#onUpdate !== null];
      try {
        const seats = await patiently(() => hostsSeats(held[0].view.game, held), isWanted);
        if (!isWanted()) return;
        for (const seat of held) if (!seats.includes(seat)) seat.leave();
        this.seats = seats;
        for (const seat of seats) if (!held.includes(seat)) this.#listen(seat);
        this.#onUpdate?.(seats[0].update);
      } catch {
        this.gone = true;
      }
    });
  }
}

const isUmpires = ({ sides }: { sides: unknown[] }) => sides.length > 1;

/** With no side left to him, the host watches. */
async function hostsSeats(game: string, held: LiveSeat[]): Promise<Seats> {
  const { seats } = await server.game(game);
  const own = seats.some(isUmpires)
    ? seats.filter(isUmpires)
    : seats.filter(({ sides, place }) => sides.length > 0 && place !== 'guest');
  const wanted = own.length > 0 ? own : seats.filter(({ sides }) => sides.length === 0);
  const [first, ...others] = await Promise.all(
    wanted.map(({ token }) => held.find((it) => it.token === token) ?? LiveSeat.open(token)),
  );
  if (!first) throw new Error('A game always has a seat for watchers.');
  return [first, ...others];
}
