<!-- @component One removed figure, and his roll to come back. -->
<script lang="ts">
  import type { ReturnRoll } from '../../api/types';
  import Emblem from '../../table/art/Emblem.svelte';
  import type { Look } from '../../table/art/sides';
  import Die from '../dice/Die.svelte';

  /** A `hidden` roll is still to come. */
  type Props = { roll: ReturnRoll; look: Look; picture: string; hidden: boolean; rolling: boolean };
  let { roll, look, picture, hidden, rolling }: Props = $props();

  const { figure, need, faces, total, returned } = $derived(roll);
</script>

<li class={hidden ? '' : returned ? 'back' : 'gone'} style={look.style}>
  <span class="man"><Emblem {look} kind={picture} size={30} /></span>
  <span><b>{figure.name}</b><small>{figure.kind}, {need}+</small></span>
  <span class="roll">
    {#if !hidden}
      {#each faces ?? [] as face, nth (nth)}
        <Die die={{ face, scored: returned }} {rolling} nth={figure.id + nth} />
      {/each}
      <strong>{total}: {returned ? 'back!' : 'gone'}</strong>
    {/if}
  </span>
</li>

<style>
  li {
    --die: 26px;

    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 2px 8px;
    align-items: center;
    padding: 6px 8px;
    border: 1px solid var(--line);
    border-radius: 10px;
    line-height: 1.15;
  }

  small {
    display: block;
  }

  .man,
  .roll {
    display: flex;
    gap: 2px;
    align-items: center;
  }

  .roll {
    grid-column: 1 / -1;
    height: var(--die);
  }

  strong {
    margin-left: auto;
    color: var(--ink-soft);
    font-size: 0.9rem;
    white-space: nowrap;
  }

  .back {
    border-color: var(--go);
    background: #e6f3d8;
  }

  .back strong {
    color: #1d5a24;
  }

  .gone {
    border-style: dashed;
  }

  .gone .man {
    filter: grayscale(1);
    opacity: 0.55;
  }
</style>
