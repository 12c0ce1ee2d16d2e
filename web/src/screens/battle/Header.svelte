<!-- @component The turn, its phases, and each side's men. -->
<script lang="ts">
  import { mdiAccountMultipleOutline, mdiHomeOutline } from '@mdi/js';
  import { device } from '../../api/device.svelte';
  import type { Battle } from '../../play/battle.svelte';
  import { HOME } from '../../route.svelte';
  import Icon from '../../widgets/Icon.svelte';
  import MenuButton from './MenuButton.svelte';
  import Strengths from './Strengths.svelte';

  let { battle }: { battle: Battle } = $props();

  const { field } = $derived(battle);
  const { phase } = $derived(battle.scene.clock);

  const intoView = (item: HTMLElement) =>
    item.scrollIntoView({ block: 'nearest', inline: 'center' });
</script>

<header>
  <a class="button quiet" href={HOME} aria-label="Home"><Icon path={mdiHomeOutline} /></a>
  <div class="title">
    <h1>{field.name}</h1>
    <p>{battle.turnInWords}</p>
  </div>
  <ol aria-label="Phases">
    {#each field.phases as name (name)}
      <li aria-current={name === phase ? 'step' : undefined} {@attach name === phase && intoView}>
        {name}
      </li>
    {/each}
  </ol>
  <Strengths {battle} />
  {#if device.lan}
    <button class="quiet company" onclick={() => (battle.inviting = true)}>
      <Icon path={mdiAccountMultipleOutline} />{battle.seating.isHost ? 'Invite' : 'Who is here'}
    </button>
  {/if}
  <MenuButton {battle} />
</header>

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    grid-area: header;
    gap: 0 4px;
    align-items: center;
    padding: 2px 4px;
    background: #1d140e;
  }

  .title {
    flex: 1 1 0;
    min-width: min(6rem, 22vw);
  }

  h1 {
    overflow: hidden;
    font-size: 1rem;
    line-height: 1.35;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  p {
    color: var(--brass);
    font-size: min(0.85rem, 3.5vw);
    font-weight: 600;
    white-space: nowrap;
  }

  ol,
  li {
    display: flex;
    align-items: center;
    white-space: nowrap;
  }

  ol {
    flex: 1 0 100%;
    order: 1;
    justify-content: space-around;
    min-width: 0;
    padding: 2px 0;
    overflow-x: hidden;
    color: var(--line);
    font-size: 0.7rem;
  }

  ol li {
    padding: 0.2em min(1.3vw, 0.6em);
    border-radius: 1em;
  }

  [aria-current] {
    background: var(--brass);
    color: var(--ink);
    font-weight: 700;
  }

  .company {
    font-size: 0.9rem;
    white-space: nowrap;
  }

  /* It is in the menu too. */
  @media (width < 900px) {
    .company {
      display: none;
    }
  }

  @media (width >= 700px) {
    header {
      flex-wrap: nowrap;
      gap: 12px;
    }

    h1 {
      font-size: 1.15rem;
    }

    ol {
      flex: 0 1 auto;
      order: 0;
      margin-inline: 8px;
      gap: 0.3vw;
      font-size: clamp(0.7rem, 1.3vw, 0.9rem);
    }
  }
</style>
