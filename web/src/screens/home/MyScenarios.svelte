<!-- @component The ways into the table builder, and the scenarios that have been saved from it. -->
<script lang="ts">
  import {
    mdiDiceMultiple,
    mdiDownload,
    mdiPencilOutline,
    mdiPencilRuler,
    mdiTrashCanOutline,
  } from '@mdi/js';
  import { myScenarios } from '../../api/builder';
  import type { MyScenario } from '../../api/types';
  import { BUILDER, builderOf } from '../../route.svelte';
  import DeleteDialog from '../../widgets/DeleteDialog.svelte';
  import Icon from '../../widgets/Icon.svelte';
  import { downloadScenario, mine } from '../builder/mine.svelte';
  import ScenarioBox from './ScenarioBox.svelte';

  let doomed = $state.raw<MyScenario | null>(null);

  function remove() {
    if (doomed) void mine.refresh(myScenarios.delete(doomed.id));
    doomed = null;
  }
</script>

{#snippet door(href: string, path: string, title: string, text: string)}
  <li>
    <a class="card door" {href}>
      <span><Icon {path} size={44} /></span>
      <div>
        <h3>{title}</h3>
        <p>{text}</p>
      </div>
    </a>
  </li>
{/snippet}

<section aria-labelledby="my-scenarios">
  <h2 id="my-scenarios">My scenarios</h2>
  {#if mine.problem}<p class="problem" role="alert">{mine.problem}</p>{/if}
  <ul>
    {@render door(
      BUILDER,
      mdiPencilRuler,
      'Build a table',
      'Lay out your own battle, or trace a photo of your real table.',
    )}
    {@render door(
      builderOf('surprise'),
      mdiDiceMultiple,
      'Surprise me',
      'A fresh, fair table for any game and the toys that you have.',
    )}
    {#each mine.all as it (it.id)}
      <li class="card kept">
        {#if it.card}
          <ScenarioBox card={it.card} starter={false} />
          <a class="button quiet" href={builderOf(it.id)} aria-label="Change {it.name}">
            <Icon path={mdiPencilOutline} />
          </a>
        {:else}
          <p class="problem">{it.problem}</p>
          <button
            class="quiet"
            aria-label="Export {it.name}"
            onclick={() => downloadScenario(it.name, it.text)}
          >
            <Icon path={mdiDownload} />
          </button>
        {/if}
        <button class="quiet" aria-label="Delete {it.name}" onclick={() => (doomed = it)}>
          <Icon path={mdiTrashCanOutline} />
        </button>
      </li>
    {/each}
  </ul>
</section>

{#if doomed}
  <DeleteDialog
    sort="scenario"
    name={doomed.name}
    note="Battles already begun on it are kept."
    ondelete={remove}
    onclose={() => (doomed = null)}
  />
{/if}

<style>
  section,
  ul,
  li {
    display: grid;
    gap: 10px 32px;
  }

  ul {
    grid-template-columns: repeat(auto-fill, minmax(min(22rem, 100%), 1fr));
  }

  h2 {
    font-size: clamp(1.2rem, 3vw, 1.5rem);
  }

  .door {
    display: grid;
    grid-template-columns: 5.5rem 1fr;
    align-items: center;
    overflow: hidden;
    border: 4px solid var(--paper);
    text-decoration: none;
  }

  .door:hover {
    border-color: var(--brass);
  }

  span {
    display: grid;
    place-items: center;
    height: 100%;
    background: #3f6630;
    color: var(--brass);
  }

  .door div {
    padding: 10px 6px 10px 12px;
  }

  .door p {
    margin-top: 3px;
    font-size: 0.9rem;
  }

  .kept {
    grid-template: 1fr 1fr / minmax(0, 1fr) auto;
    gap: 0;
    overflow-wrap: anywhere;
  }

  .kept > :global(:first-child) {
    grid-row: 1 / 3;
    box-shadow: none;
  }
</style>
