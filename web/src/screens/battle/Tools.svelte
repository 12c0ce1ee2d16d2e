<!-- @component The buttons for a battle's tools. -->
<script lang="ts">
  import { mdiEyeOffOutline, mdiEyeOutline, mdiLasso, mdiRuler } from '@mdi/js';
  import type { Battle } from '../../play/battle.svelte';
  import Icon from '../../widgets/Icon.svelte';
  import type { Controls } from './controls.svelte';
  import HintButton from './HintButton.svelte';
  import ToyTools from './ToyTools.svelte';
  import UndoButton from './UndoButton.svelte';

  let { battle, controls }: { battle: Battle; controls: Controls } = $props();

  const { camera, lasso, lookAround, ruler } = $derived(controls);
  const canRope = $derived(!!battle.draft?.pickable.length && !ruler);
  /** Once it has appeared it stays, so that the other buttons keep their places. */
  let hasLasso = $state(false);

  $effect.pre(() => void (hasLasso ||= canRope));
</script>

<UndoButton {battle} />
<HintButton {battle} />
<button class="dark tool" aria-pressed={ruler !== null} onclick={() => controls.toggleRuler()}>
  <Icon path={mdiRuler} size={20} />Ruler
</button>
{#if hasLasso}
  <button
    class="dark tool"
    disabled={!canRope}
    aria-pressed={controls.isRoping}
    onclick={() => lasso.toggle()}
  >
    <Icon path={mdiLasso} size={20} />Lasso
  </button>
{/if}
{#if battle.peeking}
  <button class="dark tool" aria-label="Hide my orders" onclick={() => (battle.peeking = null)}>
    <Icon path={mdiEyeOffOutline} size={20} />Hide
  </button>
{:else if battle.shared && battle.hasSecrets && !battle.draft?.asked.prompt.secret}
  <button
    class="dark tool"
    aria-label="Peek at my orders"
    onclick={() => (controls.isAskingWhoPeeks = true)}
  >
    <Icon path={mdiEyeOutline} size={20} />Peek
  </button>
{/if}
<ToyTools {camera} {lookAround} />
