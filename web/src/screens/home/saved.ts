import { server } from '../../api/client';
import type { CampaignCard, Commander, GameCard, GameSide } from '../../api/types';
import { battleOf, campaignOf } from '../../route.svelte';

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
  remove: () => Promise<unknown>;
};

/** Latest first. A campaign's battles are reached through it. */
export async function listSaved(commanders: Commander[]): Promise<Saved[]> {
  const [campaigns, games] = await Promise.all([server.campaigns(), server.games()]);
  const battles = games.filter((game) => game.campaign === null);
  const saved = [...campaigns.map(campaign), ...battles.map((game) => battle(game, commanders))];
  return saved.sort((a, b) => b.updated - a.updated);
}

function campaign({ id, name, standing, is_over, updated }: CampaignCard): Saved {
  return {
    sort: 'campaign',
    address: campaignOf(id),
    name,
    standing,
    isOver: is_over,
    updated,
    remove: () => server.deleteCampaign(id),
  };
}

function battle(game: GameCard, commanders: Commander[]): Saved {
  const billing = ({ name, commander }: GameSide) =>
    `${name} (${commanders.find(({ id }) => id === commander)?.label ?? commander})`;
  return {
    sort: 'battle',
    address: battleOf(game.id),
    name: game.name,
    standing: game.result ?? `Carry on from ${game.turn ? `turn ${game.turn}` : 'set-up'}`,
    billing: game.sides.map(billing).join(' against '),
    isOver: game.result !== null,
    updated: game.updated,
    remove: () => server.delete(game.id),
  };
}
