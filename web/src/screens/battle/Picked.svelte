<!-- @component The men who have been picked, counted by kind. -->
<script lang="ts">
  import type { Battle } from '../../play/battle.svelte';
  import { menOf } from '../../play/marks';
  import Emblem from '../../table/art/Emblem.svelte';

  let { battle }: { battle: Battle } = $props();

  const men = $derived(menOf(battle.draft, battle.men));
  const kinds = $derived(new Map(men.map((man) => [man.kind, man])));
</script>

<div role="group" aria-label="Picked">
  <p>
    {#each kinds as [kind, { side, traits, label }] (kind)}
      <span>
        <Emblem look={battle.looks(side)} {kind} {traits} size={22} />
        {label} × {men.filter((man) => man.kind === kind).length}
      </span>
    {/each}
  </p>
  <button onclick={() => battle.draft?.choose(null)}>Let go</button>
</div>

<style>
  div,
  p,
  span {
    display: flex;
    gap: 4px 8px;
    align-items: center;
  }

  div {
    padding-left: 10px;
    border-radius: 10px;
    background: var(--brass);
    font-weight: 600;
  }

  p {
    flex: 1;
    flex-wrap: wrap;
    padding: 4px 0;
  }
</style>
