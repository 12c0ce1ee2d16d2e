<!-- @component One game's toys on their shelves: count them, look at one, or invent another. -->
<script lang="ts">
  import { mdiCreation, mdiDownload, mdiScaleBalance, mdiTrayArrowUp } from '@mdi/js';
  import { untrack } from 'svelte';
  import { refusalOf } from '../../api/client';
  import type { ToyBoxView, TroopCard } from '../../api/types';
  import { toyBoxes } from '../../documents/toyBoxes';
  import { go, toyAt, toyBoxAt } from '../../route.svelte';
  import Dialog from '../../widgets/Dialog.svelte';
  import FileButton from '../../widgets/FileButton.svelte';
  import Icon from '../../widgets/Icon.svelte';
  import TitleBar from '../../widgets/TitleBar.svelte';
  import { sentence } from '../../widgets/words';
  import { Counter } from './counter.svelte';
  import FairDialog from './FairDialog.svelte';
  import { exportToyBox, importToyBox } from './files';
  import Gallery from './Gallery.svelte';
  import Shelf from './Shelf.svelte';
  import { shelvesOf } from './shelves';
  import ToyDialog from './ToyDialog.svelte';
  import Unfinished from './Unfinished.svelte';

  let { box, shown }: { box: ToyBoxView; shown?: TroopCard } = $props();

  const game = untrack(() => box.rulebook);
  const counter = new Counter(game);
  const shelves = $derived(shelvesOf(box));
  let isInventing = $state(false);
  let isSharing = $state(false);
  let [problem, news] = $state(['', '']);

  const open = (game: string) => location.replace(toyBoxAt(game));

  async function attempt(deed: () => Promise<unknown>) {
    [problem, news] = ['', ''];
    await deed().catch((error) => (problem = refusalOf(error).text));
  }

  async function add(file: File) {
    const { rulebook } = await importToyBox(file);
    news = `The toys from ${file.name} are in the box.`;
    open(rulebook);
  }
</script>

<main aria-busy={counter.isBusy}>
  <TitleBar title="My toy box" />
  <div class="top">
    <select aria-label="Game" bind:value={() => game, open}>
      {#each toyBoxes.all as { rulebook, title } (rulebook)}
        <option value={rulebook}>{title}</option>
      {/each}
    </select>
    <button class="primary" onclick={() => (isInventing = true)}>
      <Icon path={mdiCreation} size={28} /> Invent a toy
    </button>
  </div>
  <Unfinished {box} />
  <p>
    Count all the toys that you own, of both colours. Tinwar can then share them out between two
    armies. Tap a toy to try it in a battle.
  </p>
  <button class="dark" disabled={counter.isBusy} onclick={() => (isSharing = true)}>
    <Icon path={mdiScaleBalance} /> Make it fair
  </button>
  {#each shelves as { origin, title, about, cards } (origin)}
    <Shelf {game} {title} {about} {cards} {counter} />
  {/each}
  <div class="files">
    <button class="dark" onclick={() => attempt(() => exportToyBox(game))}>
      <Icon path={mdiDownload} /> Save this toy box as a file
    </button>
    <FileButton onfile={(file) => attempt(() => add(file))} dark>
      <Icon path={mdiTrayArrowUp} /> Open a toy box…
    </FileButton>
  </div>
  {#if problem || counter.problem}
    <p class="problem said" role="alert">{problem || sentence(counter.problem)}</p>
  {:else if news}
    <p class="notice said" role="status">{news}</p>
  {/if}
</main>

{#if shown}
  {#key shown.kind}<ToyDialog {game} card={shown} onclose={() => open(game)} />{/key}
{:else if isSharing}
  <FairDialog {box} onclose={() => (isSharing = false)} />
{:else if isInventing}
  <Dialog title="Which toy is it most like?" size="wide" onclose={() => (isInventing = false)}>
    {#each shelves as { origin, title, cards } (origin)}
      <h3>{title}</h3>
      <Gallery toys={cards} onchoose={(kind) => go(toyAt(game, 'like', kind))} />
    {/each}
  </Dialog>
{/if}

<style>
  main {
    display: grid;
    grid-template-columns: 100%;
    gap: 14px;
    max-width: 70rem;
    margin: auto;
    padding: 8px 12px 32px;
  }

  .top {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(17rem, 100%), 1fr));
    gap: 10px;
  }

  select {
    padding-inline: 8px;
    font: 700 1rem var(--display);
  }

  .primary {
    min-height: 56px;
    font: 700 1.35rem var(--display);
  }

  .files {
    display: flex;
    flex-wrap: wrap;
    gap: 10px;
  }

  /* It is seen however far the shelves have been scrolled. */
  .said {
    position: sticky;
    bottom: 8px;
  }

  h3 {
    margin-bottom: -8px;
  }
</style>
