<!-- @component One seat's QR code and link, and the choice of who plays it. -->
<script module lang="ts">
  /** A side's seat, the umpire's, or with null the watchers'. */
  export type SeatHolder = SideId | 'umpire' | null;
</script>

<script lang="ts">
  import { refusalOf } from '../../api/client';
  import { device } from '../../api/device.svelte';
  import { localEngine } from '../../api/site.svelte';
  import type { Hosting } from '../../api/together';
  import type { Attendant, Commander, Invitations, SideId, Taker } from '../../api/types';
  import NeedsHost from './NeedsHost.svelte';

  type Props = {
    hosting: Hosting;
    commanders: Commander[];
    side: SeatHolder;
    name: string;
    /** Only a side has one. */
    attendant?: Attendant;
  };
  let { hosting, commanders, side, name, attendant }: Props = $props();

  const PLACES = [
    { id: 'host', label: 'This screen' },
    { id: 'guest', label: 'Another device' },
    { id: 'both', label: 'This screen and another device' },
  ] as const;
  const places = localEngine ? PLACES.slice(0, 1) : PLACES;

  let invitations = $state.raw<Invitations>();
  let problem = $state('');
  let copied = $state('');
  let field = $state<HTMLInputElement>();
  const player = $derived(attendant?.place ?? attendant?.commander ?? '');
  const invitation = $derived(
    invitations?.seats.find(({ sides }) =>
      side === 'umpire' ? sides.length > 1 : side === null ? !sides.length : sides.includes(side),
    ),
  );

  const complain = (error: unknown) => (problem = refusalOf(error).text);
  async function load(address?: string) {
    if (localEngine) return;
    await hosting.invitations(address).then((loaded) => (invitations = loaded), complain);
  }
  void load();

  async function handOver(to: Taker) {
    if (typeof side !== 'number') return;
    problem = '';
    await hosting.handOver({ side, to }).catch(complain);
    await load(invitations?.address);
  }

  async function renew(sides: SideId[]) {
    problem = '';
    await hosting.renew?.({ sides }).catch(complain);
    await load(invitations?.address);
  }

  async function choose(select: HTMLSelectElement) {
    const place = PLACES.find(({ id }) => id === select.value)?.id;
    await handOver(
      place
        ? { type: 'person', place, keep_link: place !== 'host' }
        : { type: 'computer', bot: select.value },
    );
    if (problem) select.value = player;
  }

  /** `navigator.clipboard` is missing on plain-http addresses, such as a home network's. */
  function copy(link: string) {
    field?.select();
    if (document.execCommand('copy')) copied = link;
  }
</script>

{#snippet newLink(onclick: () => void)}
  <div>
    <small>A new link shuts out every device that has the old one.</small>
    <button {onclick}>New link</button>
  </div>
{/snippet}

<section aria-label="Invitation for {name}">
  {#if localEngine}
    <p class="note"><NeedsHost /></p>
  {:else if invitation && invitations}
    {const { link, qr } = $derived(invitation)}
    {#if invitations.addresses.length > 0}
      <img src="data:image/svg+xml,{encodeURIComponent(qr)}" alt="QR code for {name}" />
      <p>
        {side === null
          ? 'Scan this to watch. It shows no secrets.'
          : `Scan this to ${side === 'umpire' ? 'be the' : 'play'} ${name}.`}
      </p>
    {:else if device.lan}
      <p class="note">This computer is on no network, so the link works only here.</p>
    {:else}
      <p class="note">
        This link works only on this computer. For tablets and phones, start Tinwar with
        <code>tinwar serve --lan</code>.
      </p>
    {/if}
    <div>
      <input
        type="text"
        bind:this={field}
        readonly
        aria-label="Link for {name}"
        value={link}
        onfocus={() => field?.select()}
      />
      <button onclick={() => copy(link)}>{copied === link ? 'Copied' : 'Copy'}</button>
    </div>
    {#if invitations.addresses.length > 1}
      <label>
        Network
        <select value={invitations.address} onchange={(event) => load(event.currentTarget.value)}>
          {#each invitations.addresses as address (address)}<option>{address}</option>{/each}
        </select>
      </label>
    {/if}
  {:else if attendant?.place === null}
    <p class="note">The computer commands {name}. Choose another device below to invite someone.</p>
  {/if}
  {#if attendant}
    {const { place } = $derived(attendant)}
    <label>
      Played by
      <select value={player} onchange={(event) => choose(event.currentTarget)}>
        {#each places as { id, label } (id)}<option value={id}>{label}</option>{/each}
        <optgroup label="The computer" hidden={commanders.length === 0}>
          {#each commanders.slice(1) as { id, label } (id)}<option value={id}>
              {label}
            </option>{/each}
        </optgroup>
      </select>
    </label>
    {#if place === 'guest' || place === 'both'}
      {@render newLink(() => handOver({ type: 'person', place, keep_link: false }))}
    {/if}
  {:else if invitation && hosting.renew}
    {@render newLink(() => renew(invitation.sides))}
  {/if}
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: 100%;
    gap: 10px;
  }

  img {
    justify-self: center;
    width: min(15rem, 32dvh);
    aspect-ratio: 1;
    border: 1px solid var(--line);
    border-radius: 12px;
  }

  img + p {
    font-weight: 600;
    text-align: center;
  }

  .note {
    padding: 12px 14px;
    border-radius: 10px;
    background: var(--paper-dark);
  }

  code,
  label {
    white-space: nowrap;
  }

  div,
  label {
    display: flex;
    gap: 8px;
    align-items: center;
  }

  label {
    font-weight: 600;
  }

  input,
  select,
  small {
    flex: 1;
    min-width: 0;
  }

  input {
    background: var(--paper-dark);
    text-overflow: ellipsis;
  }
</style>
