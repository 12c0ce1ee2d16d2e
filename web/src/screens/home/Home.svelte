<script lang="ts">
  import { mdiFlagVariant, mdiFolderOpenOutline } from '@mdi/js';
  import { refusalOf, server } from '../../api/client';
  import type { Catalogue, ScenarioSource } from '../../api/types';
  import { go, NEW_CAMPAIGN, setupOf } from '../../route.svelte';
  import FileButton from '../../widgets/FileButton.svelte';
  import Icon from '../../widgets/Icon.svelte';
  import { textOf } from '../../widgets/upload';
  import type { Scenario } from '../setup/plan.svelte';
  import Masthead from './Masthead.svelte';
  import MyScenarios from './MyScenarios.svelte';
  import SavedGames from './SavedGames.svelte';
  import ScenarioBox from './ScenarioBox.svelte';
  import ToolBox from './ToolBox.svelte';
  import Tools from './Tools.svelte';

  let { catalogue, onopen }: { catalogue: Catalogue; onopen: (file: Scenario) => void } = $props();

  const games = $derived([...new Set(catalogue.scenarios.map(({ field }) => field.game))]);
  let problem = $state('');

  async function open(file: File) {
    try {
      const source: ScenarioSource = { type: 'file', name: file.name, text: await textOf(file) };
      onopen({ source, card: await server.scenario(source) });
      go(setupOf(null));
    } catch (error) {
      problem = refusalOf(error).text;
    }
  }
</script>

<svelte:head><title>Tinwar</title></svelte:head>

<main>
  <Masthead />
  <SavedGames commanders={catalogue.commanders}>
    <section>
      <div class="games">
        {#each games as game (game)}
          {const cards = $derived(catalogue.scenarios.filter(({ field }) => field.game === game))}
          <section aria-label={game}>
            <h2>{game}</h2>
            <ul>
              {#each cards as card, index (card.id)}
                <li><ScenarioBox {card} starter={index === 0} /></li>
              {/each}
              {#if cards.some(({ id }) => id === catalogue.campaign.fields[0])}
                <li>
                  <ToolBox
                    href={NEW_CAMPAIGN}
                    icon={mdiFlagVariant}
                    title="Start a campaign"
                    colour="#7a1712"
                  >
                    Buy an army, and lead it from battle to battle.
                  </ToolBox>
                </li>
              {/if}
            </ul>
          </section>
        {/each}
      </div>
      <MyScenarios />
      <Tools />
      <FileButton accept=".toml" onfile={open} dark>
        <Icon path={mdiFolderOpenOutline} /> Open a scenario file…
      </FileButton>
      {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    </section>
  </SavedGames>
</main>

<style>
  main,
  section {
    display: grid;
    grid-template-columns: 100%;
    gap: 16px;
  }

  main {
    gap: 28px;
    max-width: 78rem;
    margin: auto;
    padding: 16px 16px 48px;
  }

  .games {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
    gap: 24px 32px;
    align-items: start;
  }

  .games section,
  ul {
    display: grid;
    gap: 10px;
  }

  h2 {
    font-size: clamp(1.2rem, 3vw, 1.5rem);
  }
</style>
