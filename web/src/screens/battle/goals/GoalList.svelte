<!-- @component Every goal in full, with its progress, under its team and that team's points. -->
<script lang="ts">
  import { mdiCheckBold, mdiEyeOffOutline } from '@mdi/js';
  import type { Battle } from '../../../play/battle.svelte';
  import Badge from '../../../table/art/Badge.svelte';
  import Icon from '../../../widgets/Icon.svelte';
  import { points as inWords } from '../../../widgets/points';
  import { hasGoals, standingsOf } from './standings';

  let { battle }: { battle: Battle } = $props();
</script>

{#if hasGoals(battle)}
  <section aria-label="Goals">
    {#each standingsOf(battle) as { team, points, goals } (team[0])}
      <div>
        <h3>
          {#each team as side (side)}<Badge look={battle.looks(side)} size={18} />{/each}
          <span>{battle.namesOf(team)}</span>
          {#if points !== undefined}<b>{inWords(points)}</b>{/if}
        </h3>
        <ul>
          {#each goals as { text, progress, is_gained, is_secret }, place (place)}
            <li>
              <p>{text}</p>
              {#if is_gained}
                <small class="gained"><Icon path={mdiCheckBold} size={14} />Gained</small>
              {/if}
              {#if is_secret}
                <small class="secret"><Icon path={mdiEyeOffOutline} size={14} />Secret</small>
              {/if}
              {#each progress as line, nth (nth)}<small>{line}</small>{/each}
            </li>
          {/each}
        </ul>
      </div>
    {/each}
  </section>
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.7em;
    overflow-wrap: anywhere;
  }

  h3,
  li,
  small {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25em 0.35em;
    align-items: center;
  }

  h3 {
    padding-bottom: 0.25em;
    font-size: 1.05em;
  }

  h3 span {
    flex: 1 1 5em;
  }

  li {
    padding: 0.4em 0;
    border-top: 1px solid var(--line);
  }

  p {
    flex-basis: 100%;
    font-size: 0.925em;
  }

  small {
    padding: 0.1em 0.55em;
    border-radius: 0.7em;
    background: var(--paper-dark);
    color: var(--ink);
    font-size: 0.82em;
    font-weight: 600;
  }

  .gained {
    background: var(--go);
    color: #fff;
  }

  .secret {
    background: var(--ink);
    color: var(--paper);
  }
</style>
