<!-- @component Puts a saved set of house rules on a situation, as far as it bears on the question. -->
<script lang="ts">
  import type { Rule, RuleValue } from '../../api/types';
  import { isInUse, ruleSets, setBy, setsFor, toggleSet } from '../../documents/rule-sets';

  type Props = { game: string; options: Rule[]; values: Record<string, RuleValue> };
  let { game, options, values }: Props = $props();

  const sets = $derived(setsFor(game));

  $effect(() => ruleSets.watch());
</script>

{#if sets.length > 0}
  <div class="buttons" role="group" aria-label="Saved house rules">
    {#each sets as set (set.name)}
      {const bears = $derived(setBy(options, set).length > 0)}
      <button
        aria-pressed={isInUse(options, values, set)}
        disabled={!bears}
        onclick={() => toggleSet(options, values, set, sets)}
      >
        {set.name}{bears ? '' : ' changes nothing here'}
      </button>
    {/each}
  </div>
{/if}

<style>
  div {
    margin-bottom: 8px;
    overflow-wrap: anywhere;
  }
</style>
