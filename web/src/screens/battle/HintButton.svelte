<script lang="ts">
  import { mdiLightbulbOnOutline } from '@mdi/js';
  import type { Battle } from '../../play/battle.svelte';
  import { HINT } from '../../play/draft.svelte';
  import Icon from '../../widgets/Icon.svelte';

  let { battle, quiet = false }: { battle: Battle; quiet?: boolean } = $props();

  const { draft } = $derived(battle);
</script>

<!-- In a lesson the coach's “Show me” is the hint. -->
{#if battle.seat.sides.length > 0 && !battle.lesson}
  <button
    class={['tool', quiet ? 'quiet' : 'dark']}
    disabled={!draft || draft.asked.prompt.query !== null}
    aria-pressed={draft?.offer === HINT}
    onclick={() => draft?.toggleHint()}
  >
    <Icon path={mdiLightbulbOnOutline} size={20} />Hint
  </button>
{/if}
