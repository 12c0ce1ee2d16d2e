// The requests that seat people at games and campaigns, and those of a campaign's seat.

import { read, send } from './client';
import type {
  CampaignSeatView,
  Fought,
  Handover,
  Invitations,
  Purchase,
  Renewal,
  Seat,
} from './types';

export type Hosting = ReturnType<typeof hosting>;

export const hosting = (venue: 'games' | 'campaigns', id: string) => ({
  invitations: (address?: string) =>
    read<Invitations>('GET', `/${venue}/${id}/invitations${address ? `?address=${address}` : ''}`),
  handOver: (handover: Handover) => send('POST', `/${venue}/${id}/handovers`, handover),
  /** A campaign has no umpire, and its watchers' link cannot be renewed. */
  renew: venue === 'games' ? (seat: Renewal) => send('POST', `/games/${id}/renewals`, seat) : null,
});

export const campaignSeat = {
  list: (campaign: string) => read<Seat[]>('GET', `/campaigns/${campaign}/seats`),
  view: (token: string) => read<CampaignSeatView>('GET', `/campaign-seats/${token}`),
  join: (token: string) => read<CampaignSeatView>('POST', `/campaign-seats/${token}/join`),
  purchase: (token: string, purchase: Purchase) =>
    read<CampaignSeatView>('POST', `/campaign-seats/${token}/purchases`, purchase),
  settle: (token: string, fought: Fought) =>
    read<CampaignSeatView>('POST', `/campaign-seats/${token}/results`, fought),
};
