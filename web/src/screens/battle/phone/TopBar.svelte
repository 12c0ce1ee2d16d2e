<!-- @component A phone's header: the turn, each side's men, and how the table is seen. -->
<script lang="ts">
  import { mdiFitToScreenOutline, mdiMagnifyPlusOutline } from '@mdi/js';
  import type { Battle } from '../../../play/battle.svelte';
  import { menOf } from '../../../play/marks';
  import type { Camera } from '../../../table/camera.svelte';
  import { onTable } from '../../../table/men';
  import ViewSwitch from '../../../table/ViewSwitch.svelte';
  import Icon from '../../../widgets/Icon.svelte';
  import GoalsDialog from '../goals/GoalsDialog.svelte';
  import MenuButton from '../MenuButton.svelte';
  import Strengths from '../Strengths.svelte';
  import GoalsLine from './GoalsLine.svelte';

  let { battle, camera }: { battle: Battle; camera: Camera } = $props();

  let showsGoals = $state(false);
  const onopen = () => (showsGoals = true);

  function closeIn() {
    const chosen = menOf(battle.draft, battle.men);
    const army = battle.men.filter((man) => onTable(man) && battle.seat.sides.includes(man.side));
    camera.closeIn((chosen.length > 0 ? chosen : army).map(({ at }) => at));
  }
</script>

<header class={{ plotted: battle.hasPlot }}>
  <MenuButton {battle} withHome />
  <div class="title">
    <h1 class="unseen">{battle.field.name}</h1>
    <p>{battle.turnInWords}</p>
    <p aria-current="step">{battle.scene.clock.phase}</p>
    {#if battle.hasPlot}<button class="quiet goals" aria-label="Goals" onclick={onopen}
      ></button>{/if}
  </div>
  <div class="sides"><Strengths {battle} /></div>
  {#if camera.isZoomed}
    <button class="quiet tool zoom" onclick={() => camera.fit()}>
      <Icon path={mdiFitToScreenOutline} size={20} />Fit
    </button>
  {:else}
    <button class="quiet tool zoom" onclick={closeIn}>
      <Icon path={mdiMagnifyPlusOutline} size={20} />Closer
    </button>
  {/if}
  <ViewSwitch />
  {#if battle.hasPlot}<GoalsLine {battle} {onopen} />{/if}
</header>

{#if showsGoals}<GoalsDialog {battle} onclose={() => (showsGoals = false)} />{/if}

<style>
  header {
    display: flex;
    container-type: inline-size;
    grid-area: header;
    align-items: center;
    background: #1d140e;

    > :global(button) {
      flex: none;
    }
  }

  .plotted {
    flex-wrap: wrap;
  }

  .goals {
    position: absolute;
    inset: calc(50% - var(--touch) / 2) 0;
    min-width: 0;
  }

  .title {
    position: relative;
    flex: 1 1 0;
    min-width: 0;
    font-size: 0.75rem;
    line-height: 1.25;
  }

  p {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  [aria-current] {
    color: var(--brass);
    font-size: 0.9rem;
    font-weight: 700;
  }

  .sides {
    padding-inline: 4px;

    :global(ul) {
      min-width: 0;
      max-width: 45cqw;
      row-gap: 0;
    }

    /* Eight sides keep to two rows. */
    :global(:is(ul.crowded, .crowded li, .crowded .side)) {
      gap: 0 2px;
    }

    /* Losses are wider than a count, and may need three. */
    :global(.crowded.limited svg) {
      width: 12px;
      height: 12px;
    }
  }

  @media (orientation: portrait) and (width < 360px) {
    .zoom {
      display: none;
    }
  }

  @media (orientation: landscape) {
    header {
      flex-wrap: wrap;
    }

    header .sides {
      flex-basis: 100%;
      order: 1;
      padding-block: 2px 4px;

      :global(ul) {
        flex-flow: row wrap;
        gap: 0 6px;
        justify-content: center;
        max-width: none;
      }
    }

    @container (width < 220px) {
      .zoom {
        display: none;
      }
    }
  }
</style>
