<!-- @component Where an army departs from what the book recommends. It may fight all the same. -->
<script lang="ts">
  import { mdiAlertOutline } from '@mdi/js';
  import type { Advice } from '../api/types';
  import Icon from './Icon.svelte';
  import RuleLink from './RuleLink.svelte';

  let { advice }: { advice: Advice[] } = $props();
</script>

<ul aria-label="Warnings" aria-live="polite">
  {#each advice as { text, rule } (text)}
    <li><Icon path={mdiAlertOutline} size={18} />{text}<RuleLink {rule} /></li>
  {/each}
</ul>

<style>
  li {
    display: flex;
    gap: 8px;
    align-items: center;
    margin-bottom: 8px;
    padding: 6px 4px 6px 10px;
    border-radius: 10px;
    background: var(--caution);
    color: var(--caution-ink);
    font-size: 0.9rem;
  }
</style>
