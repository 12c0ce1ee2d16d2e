<!-- @component The tag that follows a unit: its badges and name, as a button while it can be chosen. -->
<script lang="ts">
  import type { UnitId } from '../../api/types';
  import Icon from '../../widgets/Icon.svelte';
  import Badge from '../art/Badge.svelte';
  import type { Looks } from '../art/sides';
  import Pin from './Pin.svelte';
  import { type arrange, ICONS } from './tags';

  type Props = {
    tags: ReturnType<typeof arrange>;
    named: UnitId[];
    chosen: UnitId | null;
    looks: Looks;
  };
  let { tags, named, chosen, looks }: Props = $props();
</script>

<svg aria-hidden="true">
  {#each tags as { id, at, tether } (id)}
    {#if tether}<path d="M{at}l{tether}" data-tether={id} />{/if}
  {/each}
</svg>
{#each tags as { id, name, side, badges, shown, at, liesOnMan } (id)}
  <Pin {at}>
    <span
      class={['tag', { named: named.includes(id), chosen: id === chosen, sheer: liesOnMan }]}
      style={looks(side).style}
      data-unit={id}
    >
      {#each badges as { kind, text }, index (index)}
        <span
          class={['badge', { worded: !ICONS[kind] }]}
          data-kind={kind}
          role="img"
          aria-label="{name}: {text}"
        >
          {#if ICONS[kind]}<Icon path={ICONS[kind]} size={16} />{:else}{text}{/if}
        </span>
      {/each}
      <Badge look={looks(side)} size={15} />
      <span class="name">{shown}</span>
    </span>
  </Pin>
{/each}

<style>
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }

  path {
    stroke: var(--paper);
    stroke-width: 2;
    stroke-linecap: round;
  }

  .tag {
    display: flex;
    align-items: center;
    gap: 1px;
    border-radius: 12px;
    color: var(--ink);
    font-size: 0.75rem;
    font-weight: 700;
  }

  /* On a plate, so that the side's badge is not taken for one more man. */
  .tag:not(.named) {
    background: #1a110aa0;
  }

  .named {
    background: var(--paper);
    box-shadow: 0 1px 3px #0008;
  }

  .tag:not(:has(.badge)) {
    padding-left: 5px;
  }

  /* The man under it can still be seen, and tapped. */
  .sheer {
    opacity: 0.75;
  }

  .named:not(.chosen, .sheer) {
    pointer-events: auto;
    cursor: pointer;
  }

  .chosen {
    background: var(--brass);
  }

  .name {
    padding: 2px 8px 2px 2px;
  }

  .tag:not(.named) .name {
    padding: 2px 7px 2px 2px;
    color: #fff;
    font-size: 0.7rem;
  }

  .badge {
    display: grid;
    place-items: center;
    min-width: 24px;
    height: 24px;
    padding: 0 2px;
    border: 2px solid var(--deep);
    border-radius: 12px;
    background: var(--shine);
  }

  .worded {
    padding: 0 6px;
  }

  .badge:is([data-kind='silenced'], [data-kind='shaken'], [data-kind='withdrawing']) {
    background: #ffc45e;
  }

  .badge[data-kind='routing'] {
    background: var(--bad);
    color: #fff;
  }

  .badge[data-kind='rallied'] {
    background: #c9efb4;
  }

  .badge[data-kind='order-hidden'] {
    border-color: var(--plastic);
    background: var(--deep);
    color: var(--shine);
  }
</style>
