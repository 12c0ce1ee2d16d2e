<!-- @component Each side's fallen, beside the table, and the switch for the tune that they get. -->
<script lang="ts">
  import { mdiVolumeHigh, mdiVolumeOff } from '@mdi/js';
  import type { Battle } from '../../play/battle.svelte';
  import { sound } from '../../play/sound.svelte';
  import Badge from '../../table/art/Badge.svelte';
  import Icon from '../../widgets/Icon.svelte';

  let { battle }: { battle: Battle } = $props();

  const fallen = $derived(battle.men.filter(({ pose, counts }) => counts && pose === 'removed'));
  const sides = $derived([...new Set(fallen.map(({ side }) => side))]);
</script>

<section aria-label="Graveyard">
  <h2 class={{ aside: fallen.length > 0 }}>Graveyard</h2>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a full one is scrolled by keyboard) -->
  <div tabindex={fallen.length > 0 ? 0 : undefined}>
    {#each sides as side (side)}
      <ul style={battle.looks(side).style} aria-label={battle.nameOf(side)}>
        <li aria-hidden="true"><Badge look={battle.looks(side)} size={16} /></li>
        {#each fallen.filter((man) => man.side === side) as { id, label, tag } (id)}
          <li>
            <svg viewBox="0 0 18 28" role="img" aria-label="{label} {tag ?? ''}">
              <path class="cross" d="M7.3 1h3.4v4h4.3v3.3h-4.3V17H7.3V8.3H3V5h4.3Z" />
              <path class="mound" d="M.5 27.5V22a8.5 7.5 0 0 1 17 0v5.5Z" />
              <text x="9" y="26">{tag}</text>
            </svg>
          </li>
        {/each}
      </ul>
    {:else}
      <small>Nobody yet</small>
    {/each}
  </div>
  <button
    class="quiet"
    aria-label="Mute the sound"
    aria-pressed={sound.muted}
    onclick={() => (sound.muted = !sound.muted)}
  >
    <Icon path={sound.muted ? mdiVolumeOff : mdiVolumeHigh} size={20} />
    {sound.muted ? 'Sound off' : 'Sound on'}
  </button>
</section>

<style>
  section,
  div,
  ul,
  li {
    display: flex;
    align-items: center;
  }

  section {
    --ink-soft: var(--line);

    position: relative;
    grid-area: graves;
    gap: 10px;
    height: 34px;
    margin: 0 6px 4px;
    padding-left: 10px;
    border-radius: 10px;
    background: #2f4226;
  }

  h2 {
    font-size: 0.85rem;
  }

  div {
    flex: 1;
    gap: 12px;
    overflow-x: auto;
    scrollbar-width: none;
  }

  ul {
    gap: 2px;
  }

  svg {
    width: 18px;
  }

  .cross {
    fill: var(--paper);
  }

  .mound {
    fill: var(--plastic);
  }

  text {
    fill: #15130d;
    font-size: 11px;
    font-weight: 700;
    text-anchor: middle;
  }

  section button.quiet {
    padding: 0 8px;
    border-color: transparent;
    background: none;
    color: inherit;
    font-size: 0.75rem;
  }

  @media (width < 600px) {
    .aside {
      position: absolute;
      opacity: 0;
      pointer-events: none;
    }
  }

  @media (orientation: landscape) {
    section {
      margin: 0 12px 10px;
    }
  }
</style>
