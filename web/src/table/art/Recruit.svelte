<!-- @component A line of an army builder: one kind of figure, its price, and how many are wanted. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { points } from '../../widgets/points';
  import Emblem from './Emblem.svelte';
  import type { Look } from './sides';

  type Props = {
    look: Look;
    kind: string;
    label: string;
    price?: number;
    /** Shown under the price. */
    detail?: Snippet;
    children: Snippet;
  };
  let { look, kind, label, price, detail, children }: Props = $props();
</script>

<div class="recruit">
  <Emblem {look} {kind} size={price === undefined ? 26 : 36} />
  <div>
    {#if price === undefined}{label}{:else}<b>{label}</b> <small>{points(price)}</small>{/if}
    {@render detail?.()}
  </div>
  {@render children()}
</div>

<style>
  .recruit {
    display: flex;
    gap: 8px;
    align-items: center;
    min-height: var(--touch);
    margin-bottom: 8px;
  }

  div div {
    flex: 1;
    min-width: 0;
  }

  small {
    white-space: nowrap;
  }
</style>
