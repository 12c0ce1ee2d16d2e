<script lang="ts">
  import type { Catalogue } from '../../api/types';
  import { SavedList } from '../../documents/saved.svelte';
  import Battles from './Battles.svelte';
  import FirstThings from './FirstThings.svelte';
  import Shortcuts from './Shortcuts.svelte';
  import Learn from './Learn.svelte';
  import Masthead from './Masthead.svelte';
  import MyScenarios from './MyScenarios.svelte';
  import OpenFiles from './OpenFiles.svelte';
  import { latestOf, listSaved } from './saved';
  import SavedGames from './SavedGames.svelte';
  import SaveEverything from './SaveEverything.svelte';
  import ToyBoxDoor from './ToyBoxDoor.svelte';
  import UnsavedTables from './UnsavedTables.svelte';

  let { catalogue }: { catalogue: Catalogue } = $props();

  const saved = new SavedList(() =>
    listSaved([...catalogue.commanders, ...catalogue.real_table_commanders]),
  );

  $effect(() => saved.watch());
</script>

<svelte:head><title>Tinwar</title></svelte:head>

<main>
  <Masthead />
  <FirstThings first={catalogue.scenarios[0]} latest={latestOf(saved.all)} />
  <div class="backup">
    <SaveEverything dark />
    <small>Battles and tables, in one file</small>
  </div>
  <ToyBoxDoor />
  <Learn lessons={catalogue.lessons} />
  <Battles scenarios={catalogue.scenarios} />
  <MyScenarios />
  <UnsavedTables />
  <Shortcuts />
  <OpenFiles />
  <SavedGames list={saved} />
</main>

<style>
  main {
    --columns: repeat(2, minmax(0, 1fr));
    --wide-columns: repeat(auto-fill, minmax(min(20rem, 100%), 1fr));
    --gap: clamp(10px, 1.6vw, 20px);

    display: grid;
    grid-template-columns: 100%;
    gap: clamp(18px, 2.2vw, 28px);
    max-width: 78rem;
    margin: auto;
    padding: 16px 16px 48px;
  }

  .backup {
    display: flex;
    flex-wrap: wrap;
    gap: 6px 10px;
    align-items: center;
    margin-top: -8px;

    small {
      flex: 1 1 4rem;
      color: var(--line);
      font-size: 0.8rem;
      line-height: 1.15;
    }

    :global(.problem) {
      flex-basis: 100%;
      order: 1;
    }
  }

  @media (width >= 1000px) {
    main {
      --columns: repeat(4, minmax(0, 1fr));
    }
  }
</style>
