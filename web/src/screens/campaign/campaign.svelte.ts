import { refusalOf, server } from '../../api/client';
import { SeatSocket } from '../../api/socket.svelte';
import { campaignSeat, type Hosting, hosting } from '../../api/together';
import type { CampaignSeatView, CampaignView, Play, Report, SideId } from '../../api/types';
import { links } from '../../play/links';
import { armyOf, battleOf, go, seatOf } from '../../route.svelte';
import { type Looks, looksOf } from '../../table/art/sides';

type Order = Record<string, number>;

/** A campaign as it is played at this screen. The host follows it from the watchers' seat. */
export class Campaign {
  view: CampaignView;
  seat: CampaignSeatView;
  readonly looks: Looks;
  /** A guest has none. */
  readonly hosting: Hosting | null;
  problem = $state('');
  /** How many changes have not been answered yet. */
  waiting = $state(0);
  /** The latest result has only just come in, so its dice are still to be shown falling. */
  isFresh = $state(false);
  /** The link has stopped working, or the campaign has been deleted. */
  gone = $state(false);
  readonly line: SeatSocket<unknown>;
  #queue: Promise<unknown> = Promise.resolve();

  static async open(id: string): Promise<Campaign> {
    const token = (await campaignSeat.list(id)).at(-1)?.token ?? '';
    return new Campaign(token, await campaignSeat.view(token), true).#bringResultIn();
  }

  static async join(token: string): Promise<Campaign> {
    const seat = await campaignSeat.join(token);
    const campaign = new Campaign(token, seat, false);
    const { id, name } = seat.campaign;
    const sides = seat.sides.map((side) => campaign.nameOf(side));
    links.remember({ id, address: armyOf(token), name, sides });
    return campaign.#bringResultIn();
  }

  private constructor(
    private readonly token: string,
    seat: CampaignSeatView,
    readonly isHost: boolean,
  ) {
    this.seat = $state.raw(seat);
    this.view = $state.raw(seat.campaign);
    this.looks = looksOf(seat.campaign.sides);
    this.hosting = isHost ? hosting('campaigns', seat.campaign.id) : null;
    this.line = new SeatSocket(`/campaign-seats/${token}`);
  }

  /** Keeps up with the other screens until the function that it returns is called. */
  follow(): () => void {
    let isFollowing = true;
    // The news itself may be older than the answer to a change, so it is only a cue to look.
    const look = async () => {
      const before = this.view.battles.at(-1);
      await this.#refresh();
      const [index, now] = [this.view.battles.length - 1, this.view.battles.at(-1)];
      if (now?.result && before && !before.result) this.isFresh = true;
      const address = now?.game !== before?.game && this.addressOf(index);
      if (address && isFollowing) go(address);
    };
    this.line.open({
      onnews: () => (this.#queue = this.#queue.then(look)),
      ongone: () => (this.gone = true),
    });
    return () => {
      isFollowing = false;
      this.line.close();
    };
  }

  nameOf(side: SideId): string {
    return this.view.sides[side]?.name ?? '';
  }

  /** Whether the side's buying is done at this screen. */
  buysFor(side: SideId): boolean {
    const place = this.seat.attendance.sides[side]?.place;
    return this.isHost ? place === 'host' || place === 'both' : this.seat.sides.includes(side);
  }

  /** Where this screen sees a battle, if it has a game. */
  addressOf(index: number): string | undefined {
    const [game, token] = [this.view.battles[index]?.game, this.seat.tokens[index]];
    if (this.isHost) return game ? battleOf(game) : undefined;
    return token ? seatOf(token) : undefined;
  }

  pictureOf(kind: string): string {
    return this.view.sides[0].wares.find((it) => it.kind === kind)?.picture ?? kind;
  }

  /** Buys more of a kind, or puts some back. */
  add(side: SideId, kind: string, more: number) {
    this.order(side, (order) => ({ ...order, [kind]: Math.max((order[kind] ?? 0) + more, 0) }));
  }

  order(side: SideId, alter: (order: Order) => Order) {
    void this.#change(async ({ id, sides, battles }) => {
      const wares = sides[side]?.wares ?? [];
      const figures = alter(Object.fromEntries(wares.map(({ kind, ordered }) => [kind, ordered])));
      const purchase = { battle: battles.length + 1, side, figures };
      if (this.isHost) return server.purchase(id, purchase);
      return (await campaignSeat.purchase(this.token, purchase)).campaign;
    });
  }

  /** With no field, it is fought with real figures. */
  async begin(battle: number, field: string | null, play?: Play) {
    if (!(await this.#change(({ id }) => server.begin(id, { battle, field, play })))) return;
    const address = this.addressOf(battle - 1);
    if (address) go(address);
    else scrollTo(0, 0);
  }

  /** With no report, the result is read from the battle's game. */
  async settle(report: Report | null, corrects = false): Promise<boolean> {
    this.isFresh = !corrects;
    const settled = await this.#change(async ({ id, battles: { length: battle } }) =>
      this.isHost
        ? server.settle(id, { battle, report, corrects })
        : (await campaignSeat.settle(this.token, { battle })).campaign,
    );
    if (settled) scrollTo(0, 0);
    else this.isFresh = false;
    return settled;
  }

  /** Catches up with the battle under way, whose moves are not sent to this screen. */
  catchUp(): Promise<unknown> {
    return (this.#queue = this.#queue.then(() => this.#refresh()));
  }

  /** Settles a battle that has been fought to its end on the screen. */
  async #bringResultIn(): Promise<this> {
    if (this.seat.is_decided && (this.isHost || this.seat.sides.length > 0))
      await this.settle(null);
    return this;
  }

  async #refresh() {
    const seat = await campaignSeat.view(this.token).catch(() => null);
    if (!seat) return;
    this.seat = seat;
    // A form that is being filled in starts again with each new view.
    if (JSON.stringify(seat.campaign) !== JSON.stringify(this.view)) this.view = seat.campaign;
  }

  /** Changes go one at a time, each made from the answer to the last, so no quick tap is lost. */
  #change(send: (view: CampaignView) => Promise<CampaignView>): Promise<boolean> {
    this.waiting++;
    const changed = this.#queue.then(async () => {
      try {
        this.view = await send(this.view);
        this.problem = '';
      } catch (error) {
        this.problem = refusalOf(error).text;
        // It may have moved on at another screen.
        await this.#refresh();
      }
      this.waiting--;
      return this.problem === '';
    });
    this.#queue = changed;
    return changed;
  }
}
