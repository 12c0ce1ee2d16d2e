<!-- @component Kinds of figure to add, under where each comes from. -->
<script lang="ts">
  import Emblem from '../../table/art/Emblem.svelte';
  import type { Look } from '../../table/art/sides';
  import { grouped } from '../choices/kinds';
  import type { BuilderToy } from './troops';

  type Props = { toys: BuilderToy[]; look: Look; onadd: (toy: BuilderToy) => void };
  let { toys, look, onadd }: Props = $props();
</script>

{#each grouped(toys) as { title, kinds } (title)}
  <small>{title}</small>
  <div class="chips">
    {#each kinds as toy (toy.kind)}
      <button aria-label="Add {toy.label}" onclick={() => onadd(toy)}>
        <Emblem {look} kind={toy.picture} size={22} />{toy.label}
      </button>
    {/each}
  </div>
{/each}

<style>
  .chips {
    margin: 2px 0 10px;
  }

  button {
    overflow-wrap: anywhere;
  }
</style>
