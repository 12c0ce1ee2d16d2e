<!-- @component Every unit's men, standing and fallen, with what must be remembered about it. -->
<script lang="ts">
  import { mdiRobotOutline } from '@mdi/js';
  import type { UnitId } from '../../api/types';
  import type { BattleView } from '../../play/battleView.svelte';
  import Badge from '../../table/art/Badge.svelte';
  import Emblem from '../../table/art/Emblem.svelte';
  import Lives from '../../table/marks/Lives.svelte';
  import { marksOf } from '../../table/marks/marks';
  import { livesLeft } from '../../table/men';
  import Icon from '../../widgets/Icon.svelte';

  let { battle }: { battle: BattleView } = $props();

  const { field, men, scene } = $derived(battle);
  const reminders = $derived(
    marksOf(
      scene.tokens.map(({ mark }) => mark),
      'badge',
    ),
  );
  /** For sorting real toys into their units, where small pictures are not enough. */
  function makeUp(unit: UnitId): string {
    const labels = men.filter((man) => man.unit === unit).map(({ label }) => label);
    const count = (label: string) => labels.filter((it) => it === label).length;
    return [...new Set(labels)].map((label) => `${label}\u00a0×\u00a0${count(label)}`).join(', ');
  }
  const STATES: Partial<Record<string, string>> = {
    down: 'hit',
    removed: 'gone',
    prone: 'lying down',
    boxed: 'off the table',
  };
</script>

<div class="roster">
  {#each field.sides as { name, beaten_at, computer }, side (side)}
    {const { left, toys, lost } = $derived(battle.strengthOf(side))}
    <section aria-label={name}>
      <h3>
        <Badge look={battle.looks(side)} size={20} />{name}
        {#if computer}<span title="The computer">
            <Icon path={mdiRobotOutline} size={20} />
          </span>{/if}
        <small>
          {left} of {toys} left{#if beaten_at}<br />lost {lost}, beaten at {beaten_at}{/if}
        </small>
      </h3>
      {#each field.units as unit, id (id)}
        {#if unit.side === side && unit.name}
          {const { away, hidden } = $derived(battle.whereaboutsOf(id))}
          <div class="unit">
            <strong>{unit.name}</strong>
            {#if scene.clock.turn === 0}<small>{makeUp(id)}</small>{/if}
            <ul>
              {#each men.filter((man) => man.unit === id) as man (man.id)}
                {const words = $derived([
                  man.label,
                  man.tag,
                  STATES[man.pose],
                  livesLeft(man) && `${livesLeft(man)} of ${man.lives} lives`,
                  man.markers && `${man.markers} ${man.markers === 1 ? 'hit' : 'hits'}`,
                ])}
                <li class={man.pose} aria-label={words.filter(Boolean).join(', ')}>
                  <Emblem
                    look={battle.looks(man.side)}
                    kind={man.kind}
                    traits={man.traits}
                    size={28}
                  />
                  {#if man.tag}
                    <b>
                      {man.tag}<span>{man.pose === 'removed' ? '' : '●'.repeat(man.markers)}</span>
                    </b>
                  {/if}
                  <Lives {man} />
                </li>
              {/each}
            </ul>
            <!-- The reminders already say who is in reserve, and who comes back. -->
            {#each [away, hidden].filter(Boolean) as words (words)}
              <small class="reminder whereabouts">{words}</small>
            {/each}
            {#each reminders.filter((it) => it.unit === id) as { text }, index (index)}
              <small class="reminder">{text}</small>
            {/each}
          </div>
        {/if}
      {/each}
    </section>
  {/each}
</div>

<style>
  .roster {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(15em, 100%), 1fr));
    gap: 1em 1.5em;
  }

  section {
    columns: 19em;
  }

  h3 {
    column-span: all;
  }

  h3,
  .unit,
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25em 0.4em;
    align-items: center;
  }

  h3 small {
    margin-left: auto;
    font:
      0.75em system-ui,
      sans-serif;
    text-align: right;
  }

  .unit {
    padding: 0.4em 0;
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
    break-inside: avoid;
  }

  ul {
    flex-basis: 100%;
    order: 1;
    gap: 0.3em;
    margin-top: 0.25em;
  }

  li {
    --lives-size: 0.8em;

    position: relative;
    display: grid;
    justify-items: center;

    > :global(svg) {
      width: 1.75em;
      height: 1.75em;
    }
  }

  b {
    font-size: 0.8em;

    span {
      color: var(--bad);
    }
  }

  .removed > :global(*) {
    opacity: 0.22;
    filter: grayscale(1);
  }

  .boxed > :global(svg) {
    opacity: 0.5;
  }

  .down::after {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    color: var(--bad);
    font-size: 1.7em;
    font-weight: 900;
    line-height: 1;
    text-shadow: 0 0 3px #fff;
    content: '✕' / '';
  }

  .reminder {
    padding: 0.05em 0.55em;
    border-radius: 1em;
    background: var(--brass);
    color: var(--ink);
    font-size: 0.8em;
    font-weight: 600;
  }

  .whereabouts {
    background: var(--ink);
    color: var(--paper);
  }
</style>
