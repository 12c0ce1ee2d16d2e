<!-- @component What is wrong with one part of the scenario. -->
<script lang="ts">
  import type { Problem } from '../../api/types';
  import { sentence } from '../../widgets/words';

  let { problems }: { problems: Problem[] } = $props();
</script>

{#each problems as { key, text } (key)}<p class="problem">{sentence(text)}</p>{/each}
