<script lang="ts">
  import type { Scenario } from '../setup/plan.svelte';
  import { isSame } from '../setup/scenarios';

  type Props = {
    label: string;
    scenarios: Scenario[];
    chosen: Scenario | undefined;
    /** What to call the choice of no scenario, if that is allowed. */
    none?: string;
    onchoose: (scenario: Scenario | undefined) => void;
  };
  let { label, scenarios, chosen, none, onchoose }: Props = $props();

  const idOf = (one: Scenario) => one.card.id ?? `${scenarios.findIndex((it) => isSame(it, one))}`;
</script>

<select
  class={{ title: !none }}
  aria-label={label}
  value={chosen ? idOf(chosen) : ''}
  onchange={({ currentTarget }) =>
    onchoose(scenarios.find((it) => idOf(it) === currentTarget.value))}
>
  {#if none}<option value="">{none}</option>{/if}
  {#each new Set(scenarios.map(({ card }) => card.field.game)) as game (game)}
    <optgroup label={game}>
      {#each scenarios.filter(({ card }) => card.field.game === game) as it (idOf(it))}
        <option value={idOf(it)}>{it.card.field.name}</option>
      {/each}
    </optgroup>
  {/each}
</select>

<style>
  .title {
    font: 700 1.2rem var(--display);
  }
</style>
