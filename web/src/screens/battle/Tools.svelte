<script lang="ts">
  import {
    mdiEyeOutline,
    mdiFitToScreenOutline,
    mdiLasso,
    mdiLightbulbOnOutline,
    mdiMinus,
    mdiPlus,
    mdiRuler,
    mdiUndo,
  } from '@mdi/js';
  import type { Lasso } from '../../gestures/lasso.svelte';
  import type { Battle } from '../../play/battle.svelte';
  import { HINT } from '../../play/draft.svelte';
  import type { Camera } from '../../table/camera.svelte';
  import ViewSwitch from '../../table/ViewSwitch.svelte';
  import Icon from '../../widgets/Icon.svelte';

  type Props = {
    battle: Battle;
    camera: Camera;
    lasso: Lasso;
    measuring: boolean;
    onruler: () => void;
  };
  let { battle, camera, lasso, measuring, onruler }: Props = $props();

  const STEP = 1.5;
</script>

<div role="group" aria-label="Tools">
  <ViewSwitch />
  {#if battle.seat.sides.length > 0}<button onclick={() => battle.undo()}>
      <Icon path={mdiUndo} size={20} />Undo
    </button>{/if}
  {#if battle.draft && !battle.draft.asked.prompt.query}
    <button aria-pressed={battle.draft.offer === HINT} onclick={() => battle.draft?.toggleHint()}>
      <Icon path={mdiLightbulbOnOutline} size={20} />Hint
    </button>
  {/if}
  <button aria-pressed={measuring} onclick={onruler}>
    <Icon path={mdiRuler} size={20} />Ruler
  </button>
  {#if battle.draft?.pickable.length && !measuring}
    <button aria-pressed={lasso.inHand} onclick={() => lasso.toggle()}>
      <Icon path={mdiLasso} size={20} />Lasso
    </button>
  {/if}
  {#if battle.shared && battle.seat.update.secrets.length > 0 && !battle.draft?.asked.prompt.secret}
    <button
      aria-label="Peek at my orders"
      aria-pressed={battle.peeking}
      onclick={() => (battle.peeking = !battle.peeking)}
    >
      <Icon path={mdiEyeOutline} size={20} />Peek
    </button>
  {/if}
  <button class="zoom" aria-label="Zoom in" onclick={() => camera.zoom(STEP)}>
    <Icon path={mdiPlus} />
  </button>
  <button class="spare" aria-label="Zoom out" onclick={() => camera.zoom(1 / STEP)}>
    <Icon path={mdiMinus} />
  </button>
  <button aria-label="Fit the whole table" onclick={() => camera.fit()}>
    <Icon path={mdiFitToScreenOutline} size={20} />Fit
  </button>
</div>

<style>
  div {
    position: absolute;
    inset: 4px 4px 4px auto;
    display: flex;
    flex-flow: column wrap-reverse;
    gap: 4px;
    pointer-events: none;
  }

  button {
    flex-direction: column;
    gap: 0;
    padding: 0;
    font-size: 0.68rem;
    pointer-events: auto;
  }

  button:not([aria-pressed='true']) {
    border-color: #77603f;
    background: var(--walnut-light);
    color: var(--paper);
  }

  .zoom {
    margin-top: auto;
  }

  /* A pinch or Fit will do instead, and the tools then keep to one column. */
  @media (pointer: coarse) {
    @container (height < 390px) {
      .spare {
        display: none;
      }
    }
  }
</style>
