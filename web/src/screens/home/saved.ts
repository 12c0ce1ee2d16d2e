import { server } from '../../api/client';
import { replays } from '../../api/replays';
import type { CampaignCard, Commander, GameCard, GameSide } from '../../api/types';
import { visits } from '../../documents/visits';
import { battleOf, campaignOf, replayOf } from '../../route.svelte';
import { lineUp } from '../../widgets/line-up';

/** Something that can be carried on with, or looked back at. */
export type Saved = {
  sort: 'campaign' | 'battle';
  address: string;
  name: string;
  standing: string;
  /** Who plays whom. */
  billing?: string;
  isOver: boolean;
  updated: number;
  /** A battle's replay, from which it can be saved too. */
  replay?: string;
  /** A campaign as one file. */
  file?: () => Promise<Blob>;
  remove: () => Promise<unknown>;
};

/** Latest first. A campaign's battles are reached through it. */
export async function listSaved(commanders: Commander[]): Promise<Saved[]> {
  const [campaigns, games] = await Promise.all([server.campaigns(), server.games()]);
  const battles = games.filter((game) => game.campaign === null);
  const saved = [...campaigns.map(campaign), ...battles.map((game) => battle(game, commanders))];
  return saved.sort((a, b) => b.updated - a.updated);
}

/** The unfinished one that was last opened in this browser, or failing that the last to be changed. */
export function latestOf(saved: Saved[]): Saved | undefined {
  const unfinished = saved.filter(({ isOver }) => !isOver);
  const [visited] = visits().flatMap(
    (it) => unfinished.find(({ address }) => address === it) ?? [],
  );
  return visited ?? unfinished[0];
}

function campaign({ id, name, standing, is_over, updated }: CampaignCard): Saved {
  return {
    sort: 'campaign',
    address: campaignOf(id),
    name,
    standing,
    isOver: is_over,
    updated,
    file: () => replays.campaignFile(id),
    remove: () => server.deleteCampaign(id),
  };
}

function battle(game: GameCard, commanders: Commander[]): Saved {
  const billing = ({ name, commander }: GameSide) =>
    `${name} (${commanders.find(({ id }) => id === commander)?.label ?? commander})`;
  const [replay, isPlayable] = [replayOf({ game: game.id }), game.shelf === 'game'];
  const reached = game.turn ? `turn ${game.turn}` : 'set-up';
  const standings = {
    game: game.result ?? `Carry on from ${reached}`,
    lab: game.result ?? '',
    replay: `A replay, up to ${reached}`,
    damaged: 'This battle is damaged',
  };
  return {
    sort: 'battle',
    address: isPlayable ? battleOf(game.id) : replay,
    replay,
    name: game.name,
    standing: standings[game.shelf],
    billing: lineUp(game.sides.map((side) => ({ ...side, name: billing(side) }))),
    isOver: game.result !== null || !isPlayable,
    updated: game.updated,
    remove: () => server.delete(game.id),
  };
}
