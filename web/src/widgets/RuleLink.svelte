<!-- @component A rule's number, which opens the rule in the screen's `RuleDialog`. -->
<script lang="ts">
  import { rulePage } from './rules.svelte';

  let { rule }: { rule: string | null } = $props();
</script>

{#if rule}
  <button
    type="button"
    class="quiet"
    aria-label="Read rule {rule}"
    onclick={() => (rulePage.openAt = rule)}
  >
    {rule}
  </button>
{/if}

<style>
  /* Big enough for a finger, without spreading the lines apart. */
  button {
    flex: none;
    margin: -6px 0 -6px auto;
    color: var(--ink-soft);
    font-size: 0.75rem;
    text-decoration: underline dotted;
    text-underline-offset: 3px;
    white-space: nowrap;
  }
</style>
