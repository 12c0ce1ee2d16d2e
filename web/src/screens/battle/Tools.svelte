<script lang="ts">
  import {
    mdiEyeOffOutline,
    mdiEyeOutline,
    mdiLasso,
    mdiLightbulbOnOutline,
    mdiRuler,
    mdiUndo,
  } from '@mdi/js';
  import type { Lasso } from '../../gestures/lasso.svelte';
  import type { Battle } from '../../play/battle.svelte';
  import { HINT } from '../../play/draft.svelte';
  import type { Camera } from '../../table/camera.svelte';
  import ToolRail from '../../table/ToolRail.svelte';
  import ViewSwitch from '../../table/ViewSwitch.svelte';
  import Icon from '../../widgets/Icon.svelte';
  import Peek from './Peek.svelte';

  type Props = {
    battle: Battle;
    camera: Camera;
    lasso: Lasso;
    measuring: boolean;
    onruler: () => void;
  };
  let { battle, camera, lasso, measuring, onruler }: Props = $props();

  const hasSecrets = $derived(battle.seats.some(({ update }) => update.secrets.length > 0));
  let isAskingWho = $state(false);
</script>

<ToolRail {camera}>
  <ViewSwitch />
  {#if battle.seat.sides.length > 0}<button class="dark tool" onclick={() => battle.undo()}>
      <Icon path={mdiUndo} size={20} />Undo
    </button>{/if}
  <!-- In a lesson the coach's “Show me” is the hint. -->
  {#if battle.draft && !battle.draft.asked.prompt.query && !battle.lesson?.tip}
    <button
      class="dark tool"
      aria-pressed={battle.draft.offer === HINT}
      onclick={() => battle.draft?.toggleHint()}
    >
      <Icon path={mdiLightbulbOnOutline} size={20} />Hint
    </button>
  {/if}
  <button class="dark tool" aria-pressed={measuring} onclick={onruler}>
    <Icon path={mdiRuler} size={20} />Ruler
  </button>
  {#if battle.draft?.pickable.length && !measuring}
    <button class="dark tool" aria-pressed={lasso.inHand} onclick={() => lasso.toggle()}>
      <Icon path={mdiLasso} size={20} />Lasso
    </button>
  {/if}
  {#if battle.peeking}
    <button class="dark tool" aria-label="Hide my orders" onclick={() => (battle.peeking = null)}>
      <Icon path={mdiEyeOffOutline} size={20} />Hide
    </button>
  {:else if battle.shared && hasSecrets && !battle.draft?.asked.prompt.secret}
    <button class="dark tool" aria-label="Peek at my orders" onclick={() => (isAskingWho = true)}>
      <Icon path={mdiEyeOutline} size={20} />Peek
    </button>
  {/if}
</ToolRail>

{#if isAskingWho}<Peek {battle} onclose={() => (isAskingWho = false)} />{/if}
