<!-- @component For a scenario of many sides: which of them play, and who is allied. -->
<script lang="ts">
  import type { Alliances } from '../../documents/setups';
  import Badge from '../../table/art/Badge.svelte';
  import type { Looks } from '../../table/art/sides';
  import { lineUp } from '../../widgets/line-up';
  import Segments from '../../widgets/Segments.svelte';
  import type { Plan } from './plan.svelte';

  let { plan, looks }: { plan: Plan; looks: Looks } = $props();

  const ALLIANCES: { id: Alliances; label: string }[] = [
    { id: 'none', label: 'No allies' },
    { id: 'people', label: 'People against the computer' },
    { id: 'picked', label: 'Pick teams' },
  ];

  const { sides } = $derived(plan.card.field);
  const allied = $derived(
    plan.playing.map((side) => ({ name: sides[side]?.name ?? '', team: plan.teamOf(side) })),
  );
</script>

<section class="card" aria-label="Sides">
  <h2>Who is playing?</h2>
  <div class="sides">
    {#each sides as { name }, side (side)}
      {const playing = $derived(plan.playing.includes(side))}
      <label class="button">
        <input
          type="checkbox"
          checked={playing}
          disabled={playing && plan.playing.length <= 2}
          onchange={() => plan.toggleLeftOut(side)}
        />
        {#if playing}<Badge look={looks(side)} size={18} />{/if}
        {name}
      </label>
    {/each}
  </div>
  <Segments
    label="Allies"
    choices={ALLIANCES.filter(({ id }) => id !== 'people' || plan.isForPeople)}
    chosen={plan.alliances}
    onchoose={(chosen) =>
      (plan.alliances = ALLIANCES.find(({ id }) => id === chosen)?.id ?? 'none')}
  />
  {#if plan.alliances === 'picked'}
    <div class="sides">
      {#each plan.playing as side (side)}
        <label class="team">
          {sides[side]?.name}
          <select aria-label="Team of {sides[side]?.name}" bind:value={plan.teams[side]}>
            {#each sides.keys() as team (team)}<option value={team}>Team {team + 1}</option>{/each}
          </select>
        </label>
      {/each}
    </div>
  {/if}
  {#if new Set(allied.map(({ team }) => team)).size > 1}
    <p>{lineUp(allied)}.</p>
  {:else}
    <p class="problem">Everyone is on one team, so there is nobody to fight.</p>
  {/if}
  {#if plan.alliances === 'people'}<small>Choose below which sides people command.</small>{/if}
</section>

<style>
  section,
  .sides,
  .team {
    display: grid;
    gap: 10px;
  }

  section {
    padding: 14px;
  }

  .sides {
    grid-template-columns: repeat(auto-fill, minmax(7.4rem, 1fr));
    gap: 6px;
  }

  .button {
    justify-content: start;
    padding: 0 8px;
  }

  .team {
    gap: 2px;
    font-weight: 600;
  }
</style>
