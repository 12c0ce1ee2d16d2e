<!-- @component Words for a moment: a notice, who is awaited, and what the tool in hand has to say. -->
<script lang="ts">
  import { mdiClose } from '@mdi/js';
  import type { Battle } from '../../play/battle.svelte';
  import Icon from '../../widgets/Icon.svelte';
  import RuleLink from '../../widgets/RuleLink.svelte';
  import Awaited from './Awaited.svelte';
  import type { Controls } from './controls.svelte';
  import ToyNotice from './ToyNotice.svelte';

  let { battle, controls }: { battle: Battle; controls: Controls } = $props();
</script>

{#snippet tool(name: string, text: string, putAway: () => void)}
  <p class="card">
    <output aria-label={name}>{text}</output>
    <button class="quiet" aria-label="Put the {name.toLowerCase()} away" onclick={putAway}>
      <Icon path={mdiClose} />
    </button>
  </p>
{/snippet}

<ToyNotice lookAround={controls.lookAround} />
{#if controls.ruler}
  {const text = $derived(controls.ruler.reading ?? 'Drag, or tap two places, to measure.')}
  {@render tool('Ruler', text, () => controls.toggleRuler())}
{:else if controls.isRoping}
  {@render tool('Lasso', 'Draw round your men, or tap two corners.', () => controls.lasso.toggle())}
{/if}
<Awaited {battle} />
{#if battle.notice}
  <p class="card" role="alert">
    {battle.notice.text}
    <RuleLink rule={battle.notice.rule} />
    <button class="quiet" aria-label="Dismiss" onclick={() => (battle.notice = null)}>
      <Icon path={mdiClose} />
    </button>
  </p>
{/if}

<style>
  p {
    display: flex;
    gap: 6px;
    align-items: center;
    justify-content: space-between;
    max-width: 34rem;
    padding: 2px 2px 2px 14px;
    font-size: 0.9rem;
    font-weight: 600;
  }

  button,
  [role='alert'] {
    pointer-events: auto;
  }
</style>
