<!-- @component How the goals stand, on a button that opens them in full. -->
<script lang="ts">
  import { mdiFlagVariant } from '@mdi/js';
  import type { Battle } from '../../../play/battle.svelte';
  import Icon from '../../../widgets/Icon.svelte';
  import GoalsDialog from './GoalsDialog.svelte';
  import { hasGoals } from './standings';
  import Standings from './Standings.svelte';

  let { battle }: { battle: Battle } = $props();

  let isOpen = $state(false);
</script>

{#if battle.hasPlot}
  <button onclick={() => (isOpen = true)}>
    <span class="label"><Icon path={mdiFlagVariant} size={20} />Goals</span>
    {#if hasGoals(battle)}<Standings {battle} />{:else}<span>{battle.field.goal}</span>{/if}
  </button>
{/if}

{#if isOpen}<GoalsDialog {battle} onclose={() => (isOpen = false)} />{/if}

<style>
  button {
    flex: none;
    gap: 10px;
    justify-content: start;
    width: 100%;
    padding: 3px 12px;
    border-width: 0 0 1px;
    border-radius: var(--goals-radius, 0);
    outline-offset: -3px;
    background: var(--paper-dark);
    font-size: 0.85rem;
    font-weight: 400;
    text-align: left;
  }

  .label {
    display: grid;
    flex: none;
    justify-items: center;
    font-size: 0.68rem;
    font-weight: 600;
  }
</style>
