<!-- @component Who is at a game or a campaign. The host picks a seat, to invite someone to it or hand it over. -->
<script lang="ts">
  import { mdiEyeOutline, mdiGavel } from '@mdi/js';
  import { untrack } from 'svelte';
  import { server } from '../../api/client';
  import type { Hosting } from '../../api/together';
  import type { Attendance, Attendant, Commander, SideId } from '../../api/types';
  import Badge from '../../table/art/Badge.svelte';
  import type { Looks } from '../../table/art/sides';
  import Dialog from '../../widgets/Dialog.svelte';
  import Icon from '../../widgets/Icon.svelte';
  import Invitation, { type SeatHolder } from './Invitation.svelte';

  type Props = {
    sides: { name: string }[];
    looks: Looks;
    attendance: Attendance;
    /** This screen is itself counted among the watchers. */
    isWatching: boolean;
    hasUmpire?: boolean;
    /** A guest has none. */
    hosting: Hosting | null;
    onclose: () => void;
  };
  let {
    sides,
    looks,
    attendance,
    isWatching,
    hasUmpire = false,
    hosting,
    onclose,
  }: Props = $props();

  const watchers = $derived(Math.max(attendance.watchers - Number(isWatching && !!hosting), 0));
  let commanders = $state.raw<Commander[]>([]);
  let chosen = $state<SeatHolder>(untrack(() => (hasUmpire ? 'umpire' : firstToInvite())));

  server.catalogue().then(
    (catalogue) => (commanders = catalogue.commanders),
    () => {},
  );

  /** The host most likely keeps the first person's side for himself. */
  function firstToInvite(): SideId | null {
    const people = [...attendance.sides.entries()].filter(([, { place }]) => place !== null);
    const missing = people.find(([, { place, devices }]) => place === 'guest' && devices === 0);
    return (missing ?? people.filter(([, { place }]) => place === 'host')[1])?.[0] ?? null;
  }

  function whereabouts({ commander, place, devices }: Attendant): string {
    if (place === null) return commanders.find(({ id }) => id === commander)?.label ?? 'Computer';
    if (place === 'host') return hosting ? 'At this screen' : "At the host's screen";
    if (devices === 0) return 'Not connected';
    return devices === 1 ? 'Connected' : `Connected on ${devices} devices`;
  }
</script>

{#snippet seat(side: SeatHolder, name: string, state: string, isLive: boolean)}
  <li>
    <label class={{ button: hosting, chosen: hosting && chosen === side }}>
      {#if hosting}<input class="unseen" type="radio" value={side} bind:group={chosen} />{/if}
      {#if typeof side !== 'number'}<Icon path={side ? mdiGavel : mdiEyeOutline} />{:else}<Badge
          look={looks(side)}
          size={22}
        />{/if}
      <span>{name} <small class={{ isLive }}>{state}</small></span>
    </label>
  </li>
{/snippet}

<Dialog title={hosting ? 'Invite' : 'Who is here'} size={hosting ? 'wide' : 'small'} {onclose}>
  <div class={{ hosting }}>
    <ul aria-label="Seats">
      {#if hasUmpire && hosting}{@render seat(
          'umpire',
          'Umpire',
          'Answers for everyone',
          false,
        )}{/if}
      {#each attendance.sides as it, side (side)}
        {const isLive = $derived(it.place !== 'host' && it.devices > 0)}
        {@render seat(side, sides[side]?.name ?? '', whereabouts(it), isLive)}
      {/each}
      {@render seat(null, 'Watchers', `${watchers || 'Nobody'} watching`, watchers > 0)}
    </ul>
    {#if hosting}
      <Invitation
        {hosting}
        commanders={hasUmpire ? [] : commanders}
        side={chosen}
        name={typeof chosen === 'number' ? (sides[chosen]?.name ?? '') : (chosen ?? 'watchers')}
        attendant={typeof chosen === 'number' ? attendance.sides[chosen] : undefined}
      />
    {/if}
  </div>
</Dialog>

<style>
  div,
  ul {
    display: grid;
    grid-template-columns: 100%;
    gap: 16px;
    align-items: start;
  }

  ul {
    gap: 6px;
  }

  .hosting ul {
    grid-template-columns: repeat(auto-fit, minmax(8.5rem, 1fr));
  }

  label {
    position: relative;
    display: flex;
    gap: 10px;
    align-items: center;
    justify-content: start;
    height: 100%;
    padding: 8px 10px;
    font-weight: 600;
    overflow-wrap: anywhere;
  }

  .chosen {
    border-color: #a87a12;
    background: #fde08a;
    box-shadow: inset 0 0 0 1px #a87a12;
  }

  small {
    display: block;
  }

  .isLive {
    color: var(--go);
    font-weight: 600;

    &::before {
      content: '●\a0' / '';
    }
  }

  @media (width >= 640px) {
    .hosting {
      grid-template-columns: 15rem minmax(0, 1fr);
      gap: 24px;
    }
  }
</style>
