<script lang="ts">
  import type { Remark } from '../../api/types';
  import { TONE_ICONS } from '../../table/marks/tones';
  import Icon from '../../widgets/Icon.svelte';
  import RuleLink from '../../widgets/RuleLink.svelte';

  let { remarks }: { remarks: Remark[] } = $props();
</script>

{#each remarks as { text, rule, tone }, index (index)}
  <p class={tone}>
    <Icon path={TONE_ICONS[tone]} size={18} />
    <span>{text}</span>
    <RuleLink {rule} />
  </p>
{/each}

<style>
  p {
    display: flex;
    gap: 8px;
    align-items: center;
  }

  .faint {
    color: var(--ink-soft);
  }

  .good {
    color: var(--go);
  }

  .warning {
    color: var(--warning);
  }

  .bad {
    color: var(--bad);
    font-weight: 700;
  }
</style>
