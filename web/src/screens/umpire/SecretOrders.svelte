<!-- @component On a side's own phone, the orders that it has given and not yet shown. -->
<script lang="ts">
  import type { Token } from '../../api/types';
  import { marksOf } from '../../table/marks/marks';

  let { secrets }: { secrets: Token[] } = $props();

  const lines = $derived(
    marksOf(
      secrets.map(({ mark }) => mark),
      'label',
    ).map(({ text }) => text),
  );
</script>

<!-- It is shut at first, since the phone lies beside the table. -->
{#if lines.length > 0}
  <details class="card">
    <summary>Your secret orders</summary>
    <ul>
      {#each lines as line, place (place)}<li>{line}</li>{/each}
    </ul>
  </details>
{/if}

<style>
  details {
    flex: none;
    max-height: 30dvh;
    padding: 0 14px;
    overflow-y: auto;
  }

  ul {
    padding-bottom: 10px;
  }
</style>
