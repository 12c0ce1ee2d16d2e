<!-- @component The game's options in plain words, with its numbers folded away as house rules. -->
<script lang="ts">
  import RuleSets from './RuleSets.svelte';
  import { isHouseRule } from './chapters';
  import HouseRules from './HouseRules.svelte';
  import Option from './Option.svelte';
  import type { Plan } from './plan.svelte';

  let { plan, campaign = false }: { plan: Plan; campaign?: boolean } = $props();

  const { field } = $derived(plan.card);
  const rules = $derived(plan.card.rules.filter((option) => campaign || !option.for_campaigns));
  const house = $derived(rules.filter((option) => isHouseRule(option, rules)));
</script>

<section class="card">
  <h2>Rules</h2>
  {#each rules.filter((option) => !house.includes(option)) as option (option.key)}
    <Option {plan} {option} wide />
  {/each}
  <label>
    <span>The most {field.turn_name.toLowerCase()}s to play <small>(0 for no limit)</small></span>
    <input type="number" min="0" required bind:value={plan.turnLimit} />
  </label>
  <HouseRules {plan} options={house} />
  <RuleSets {plan} />
</section>

<style>
  section {
    padding: 14px 14px 2px;
  }

  label {
    display: flex;
    gap: 10px;
    align-items: center;
    margin: 4px 0;
  }

  span {
    flex: 1;
  }

  small {
    white-space: nowrap;
  }

  input {
    width: 5.5rem;
  }
</style>
