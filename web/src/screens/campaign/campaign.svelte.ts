import { refusalOf, server } from '../../api/client';
import type { CampaignView, Report, SideId } from '../../api/types';
import { battleOf, go } from '../../route.svelte';
import { type Looks, looksOf } from '../../table/art/sides';

type Order = Record<string, number>;

/** A campaign as it is played at this screen. */
export class Campaign {
  view: CampaignView;
  readonly looks: Looks;
  problem = $state('');
  /** How many changes have not been answered yet. */
  waiting = $state(0);
  /** The latest result has only just come in, so its dice are still to be shown falling. */
  isFresh = $state(false);
  #queue = Promise.resolve(true);

  /** Brings in the result of a battle that has been fought to its end on the screen. */
  static async open(id: string): Promise<Campaign> {
    const campaign = new Campaign(await server.campaign(id));
    const { stage, battles } = campaign.view;
    const game = stage.type === 'battle' && battles.at(-1)?.game;
    if (game && (await server.game(game)).result !== null) await campaign.settle(null);
    return campaign;
  }

  private constructor(view: CampaignView) {
    this.view = $state.raw(view);
    this.looks = looksOf(view.sides);
  }

  nameOf(side: SideId): string {
    return this.view.sides[side]?.name ?? '';
  }

  /** Buys more of a kind, or puts some back. */
  add(side: SideId, kind: string, more: number) {
    this.order(side, (order) => ({ ...order, [kind]: Math.max((order[kind] ?? 0) + more, 0) }));
  }

  order(side: SideId, alter: (order: Order) => Order) {
    void this.#change(({ id, sides, battles }) => {
      const wares = sides[side]?.wares ?? [];
      const figures = alter(Object.fromEntries(wares.map(({ kind, ordered }) => [kind, ordered])));
      return server.purchase(id, { battle: battles.length + 1, side, figures });
    });
  }

  /** With no field, it is fought with real figures. */
  async begin(battle: number, field: string | null) {
    if (!(await this.#change(({ id }) => server.begin(id, { battle, field })))) return;
    const game = this.view.battles.at(-1)?.game;
    if (game) go(battleOf(game));
    else scrollTo(0, 0);
  }

  /** With no report, the result is read from the battle's game. */
  async settle(report: Report | null, corrects = false): Promise<boolean> {
    this.isFresh = !corrects;
    const settled = await this.#change(({ id, battles }) =>
      server.settle(id, { battle: battles.length, report, corrects }),
    );
    if (settled) scrollTo(0, 0);
    else this.isFresh = false;
    return settled;
  }

  /** Changes go one at a time, each made from the answer to the last, so no quick tap is lost. */
  #change(send: (view: CampaignView) => Promise<CampaignView>): Promise<boolean> {
    this.waiting++;
    this.#queue = this.#queue.then(async () => {
      try {
        this.view = await send(this.view);
        this.problem = '';
      } catch (error) {
        this.problem = refusalOf(error).text;
        // It may have moved on at another screen.
        this.view = await server.campaign(this.view.id).catch(() => this.view);
      }
      this.waiting--;
      return this.problem === '';
    });
    return this.#queue;
  }
}
