<!-- @component The idea that a lesson has reached, and a star for each that has been done. -->
<script lang="ts">
  import { mdiStar, mdiStarOutline } from '@mdi/js';
  import type { Lesson } from '../../play/lesson.svelte';
  import Icon from '../../widgets/Icon.svelte';

  let { lesson, size }: { lesson: Lesson; size: number } = $props();

  const { idea, ideas, stars } = $derived(lesson);
</script>

<h2>{ideas[idea] ?? 'The end'}</h2>
<span role="img" aria-label="{stars.length} of {ideas.length} ideas done">
  {#each ideas, place}
    <Icon path={stars.includes(place) ? mdiStar : mdiStarOutline} {size} />
  {/each}
</span>

<style>
  h2 {
    color: var(--warning);
    font-size: 0.9em;
  }

  span {
    display: flex;
    color: #b57d00;
  }
</style>
