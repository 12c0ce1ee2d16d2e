<!-- @component The answer in plain words, with every reason to doubt it. -->
<script lang="ts">
  import { mdiAlertOutline } from '@mdi/js';
  import type { Warning } from '../../api/types';
  import Icon from '../../widgets/Icon.svelte';

  type Props = { verdict: string; stopped: boolean; warnings: Warning[] };
  let { verdict, stopped, warnings }: Props = $props();

  const SHOWN = 3;
</script>

{#snippet list(some: Warning[])}
  {#each some as { text } (text)}
    <p class="warning"><Icon path={mdiAlertOutline} size={18} />{text}</p>
  {/each}
{/snippet}

<p class="verdict" role="status">{verdict}</p>
{#if stopped}<small>Stopped early, so this is only what had been played.</small>{/if}
{@render list(warnings.slice(0, SHOWN))}
{#if warnings.length > SHOWN}
  <details>
    <summary>More warnings</summary>
    {@render list(warnings.slice(SHOWN))}
  </details>
{/if}

<style>
  .verdict {
    font: 700 clamp(1.1rem, 2vw, 1.35rem) / 1.3 var(--display);
  }

  .warning {
    display: flex;
    gap: 8px;
    align-items: center;
    padding: 6px 10px;
    border-radius: 10px;
    background: var(--caution);
    color: var(--caution-ink);
    font-size: 0.9rem;
  }

  details .warning {
    margin-bottom: 6px;
  }
</style>
