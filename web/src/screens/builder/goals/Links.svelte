<!-- @component The way from a goal to the places that it speaks of, and from a place back to its goals. -->
<script lang="ts">
  import type { BuilderTools } from '../tools.svelte';
  import { linksIn } from './names';
  import { titleOf } from './wording';

  let { tools, key }: { tools: BuilderTools; key: string } = $props();

  const { file } = $derived(tools.editor);
  const links = $derived(linksIn(file).filter(({ from, to }) => from !== to));
  const rows = $derived({
    'Move or rename': links.flatMap(({ from, to }) =>
      from === key && /^(area|thing|event)\./.test(to) ? to : [],
    ),
    'Used by': links.flatMap(({ from, to }) => (to === key ? from : [])),
  });
</script>

{#each Object.entries(rows) as [label, keys] (label)}
  {#if keys.length > 0}
    <div class="chips words" role="group" aria-label={label}>
      <small>{label}</small>
      {#each new Set(keys) as other (other)}
        <button onclick={() => tools.pick(other)}>{titleOf(file, other)}</button>
      {/each}
    </div>
  {/if}
{/each}
