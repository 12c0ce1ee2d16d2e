<!-- @component Shows the toy box that an address names, or the toy of it that is being made. -->
<script lang="ts">
  import { storage } from '../api/storage';
  import { toyBoxes, toyBoxOf } from '../documents/toyBoxes';
  import { route } from '../route.svelte';
  import ToyBoxScreen from '../screens/toybox/ToyBoxScreen.svelte';
  import WorkshopScreen from '../screens/toybox/WorkshopScreen.svelte';
  import ErrorScreen from '../widgets/ErrorScreen.svelte';

  /** With no game named, the box opens where it was left. */
  const LAST_GAME = 'tinwar.toy-box';

  const [game, deed, word = ''] = $derived(route().parts);
  const box = $derived(
    game ? toyBoxOf(game) : (toyBoxOf(storage.get(LAST_GAME) ?? '') ?? toyBoxes.all[0]),
  );
  const card = $derived(box?.cards.find(({ kind }) => encodeURIComponent(kind) === word));
  const kept = $derived(box?.troops.find(({ kind }) => kind === card?.kind));

  $effect(() => toyBoxes.watch());
  $effect(() => box && storage.set(LAST_GAME, box.rulebook));
</script>

{#if !box}
  <ErrorScreen text={toyBoxes.problem || 'There is no such game.'} />
{:else if card && (deed === 'like' || (deed === 'change' && kept))}
  {#key `${game}/${deed}/${word}`}
    <WorkshopScreen
      {box}
      start={deed === 'change' && kept ? kept : { kind: '', like: card.kind }}
    />
  {/key}
{:else}
  {#key box.rulebook}<ToyBoxScreen {box} shown={card} />{/key}
{/if}
