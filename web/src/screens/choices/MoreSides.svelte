<!-- @component Adds allies and enemies to a battle, and takes them away again. -->
<script lang="ts">
  import { mdiAccountPlusOutline, mdiSwordCross } from '@mdi/js';
  import Badge from '../../table/art/Badge.svelte';
  import Icon from '../../widgets/Icon.svelte';
  import { whose } from '../../widgets/words';
  import type { Joining } from './joining.svelte';
  import type { Plan } from './plan.svelte';

  let { plan, joining }: { plan: Plan; joining: Joining } = $props();

  const { sides } = $derived(plan.card.field);
  const { first, isBusy } = $derived(joining);
  // Only the table's own sides are copied, so that taking one away leaves no other without a model.
  const models = $derived(plan.playing.filter((side) => side < first));
  const own = $derived(models.includes(plan.ownSide) ? plan.ownSide : (models[0] ?? 0));
  const enemy = $derived(models.find((side) => plan.teamOf(side) !== plan.teamOf(own)) ?? own);
</script>

<section class="card" aria-label="More sides">
  {#each joining.joiners as { like }, place (place)}
    {const side = $derived(first + place)}
    {const name = $derived(sides[side]?.name)}
    <p class="added">
      {#if plan.playing.includes(side)}<Badge look={plan.looks(side)} size={18} />{/if}
      <span><strong>{name}</strong> will have an army like {whose(sides[like]?.name ?? '')}.</span>
      <button
        type="button"
        aria-label="Remove {name}"
        disabled={isBusy}
        onclick={() => joining.remove(side)}
      >
        Remove
      </button>
    </p>
  {/each}
  <div class="buttons">
    <button
      type="button"
      disabled={isBusy}
      onclick={() => joining.add({ like: own, is_ally: true })}
    >
      <Icon path={mdiAccountPlusOutline} size={20} /> Add an ally
    </button>
    <button
      type="button"
      disabled={isBusy}
      onclick={() => joining.add({ like: enemy, is_ally: false })}
    >
      <Icon path={mdiSwordCross} size={20} /> Add an enemy
    </button>
  </div>
  {#if joining.problem}
    <p class="problem" role="alert">{joining.problem}</p>
  {:else}
    <small>An ally joins {sides[own]?.name}. An enemy fights for itself.</small>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: 100%;
    gap: 8px;
    padding: 14px;
    overflow-wrap: anywhere;
  }

  .added {
    display: flex;
    gap: 8px;
    align-items: center;
  }

  span {
    flex: 1;
  }

  button {
    padding-inline: 8px;
  }
</style>
