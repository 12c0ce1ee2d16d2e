<!-- @component Which toys a new campaign sells, besides the book's figures. -->
<script lang="ts">
  import type { TroopCard } from '../../api/types';
  import Emblem from '../../table/art/Emblem.svelte';
  import type { Look } from '../../table/art/sides';

  type Props = {
    toys: TroopCard[];
    chosen: string[];
    look: Look;
    onchange: (chosen: string[]) => void;
  };
  let { toys, chosen, look, onchange }: Props = $props();

  const set = (kind: string, on: boolean) =>
    onchange(on ? [...chosen, kind] : chosen.filter((it) => it !== kind));
</script>

<details>
  <summary>Toys that may be bought too ({chosen.length})</summary>
  {#each toys as { kind, label, picture, summary } (kind)}
    <label>
      <input type="checkbox" bind:checked={() => chosen.includes(kind), (on) => set(kind, on)} />
      <Emblem {look} kind={picture} size={30} />
      <span><b>{label}</b> <small>{summary}</small></span>
    </label>
  {/each}
</details>

<style>
  label {
    display: flex;
    gap: 10px;
    align-items: center;
    min-height: var(--touch);
    margin-bottom: 8px;
  }

  span {
    min-width: 0;
  }

  small {
    display: block;
    line-height: 1.2;
  }
</style>
