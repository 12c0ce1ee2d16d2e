<!-- @component One toy: what it does, how it fares, and all that can be done with it. -->
<script lang="ts">
  import { refusalOf } from '../../api/client';
  import { toyBoxRequests } from '../../api/toyBoxes';
  import type { TroopCard } from '../../api/types';
  import { toyBoxes, toyBoxOf } from '../../documents/toyBoxes';
  import { toyAt } from '../../route.svelte';
  import Portrait from '../../table/Portrait.svelte';
  import DeleteDialog from '../../widgets/DeleteDialog.svelte';
  import Dialog from '../../widgets/Dialog.svelte';
  import { sentence } from '../../widgets/words';
  import { fightRecruit } from '../lesson/course';
  import Matchups from './Matchups.svelte';
  import { PLASTIC } from './shelves';
  import Worth from './Worth.svelte';

  let { game, card, onclose }: { game: string; card: TroopCard; onclose: () => void } = $props();

  const { kind, label } = $derived(card);
  const kept = $derived(toyBoxOf(game)?.troops.find((it) => it.kind === kind));
  /** A plain copy fares as its original does. */
  const trial = $derived(toyBoxRequests.try(game, kept ?? { kind: '', like: kind, name: label }));
  let [problem, isBusy, isDeleting] = $state(['', false, false]);

  async function attempt(deed: () => Promise<unknown>) {
    [isBusy, isDeleting] = [true, false];
    await deed().catch((error) => (problem = sentence(refusalOf(error).text)));
    isBusy = false;
  }

  const fight = (against: boolean) =>
    attempt(async () => fightRecruit(await toyBoxRequests.battle(game, { kind, against }), 2));

  const remove = () =>
    attempt(() => toyBoxes.change(toyBoxRequests.delete(game, kind)).then(onclose));
</script>

<Dialog title={label} {onclose}>
  <header>
    <Portrait kind={card.picture} look={PLASTIC} size={104} />
    <p>{card.summary}</p>
  </header>
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  <div class="buttons fight">
    <button class="primary" disabled={isBusy} onclick={() => fight(true)}>Fight against it</button>
    <button class="primary" disabled={isBusy} onclick={() => fight(false)}>
      Have it on my side
    </button>
  </div>
  <div class="buttons">
    {#if kept}<a class="button" href={toyAt(game, 'change', kind)}>Change it</a>{/if}
    <a class="button" href={toyAt(game, 'like', kind)}>Invent one like it</a>
    {#if kept}<button disabled={isBusy} onclick={() => (isDeleting = true)}>Delete…</button>{/if}
  </div>
  <Worth {game} {card} />
  <!-- Its room is kept, so that the buttons do not move when it arrives. -->
  <div class="fares">
    {#await trial then { matchups, card: copy }}
      <Matchups matchups={matchups.filter((it) => kept || it.kind !== copy.kind)} />
    {:catch error}
      <p>{sentence(refusalOf(error).text)}</p>
    {/await}
  </div>
</Dialog>

{#if isDeleting}
  <DeleteDialog
    sort="toy"
    name={label}
    note="Battles and tables that have it keep their own copy."
    ondelete={remove}
    onclose={() => (isDeleting = false)}
  />
{/if}

<style>
  header {
    font-size: 0.9rem;

    > :global(span) {
      float: left;
      margin-right: 12px;
    }
  }

  .fight button {
    flex-basis: 40%;
    min-height: 56px;
    padding-inline: 6px;
    font: 700 1.1rem var(--display);
  }

  .buttons {
    font-size: 0.9rem;

    > * {
      padding-inline: 8px;
    }
  }

  .fares {
    min-height: 70dvh;
  }
</style>
