<!-- @component What would come of an answer: its sums, chances and remarks. -->
<script lang="ts">
  import { mdiAlert, mdiCancel, mdiCheckCircle, mdiInformationOutline } from '@mdi/js';
  import type { Preview, Tone } from '../../api/types';
  import Icon from '../../widgets/Icon.svelte';
  import RuleLink from '../../widgets/RuleLink.svelte';
  import Chances from './Chances.svelte';

  let { preview }: { preview: Preview } = $props();

  const ICONS: Record<Tone, string> = {
    plain: mdiInformationOutline,
    faint: mdiInformationOutline,
    good: mdiCheckCircle,
    warning: mdiAlert,
    bad: mdiCancel,
  };

  /** A sum that several men share is shown once, or it would push the chances out of sight. */
  const sums = $derived(
    preview.sums.flatMap((sum) => {
      const alike = preview.sums.filter((it) => it.label === sum.label && it.text === sum.text);
      return alike[0] === sum ? { ...sum, times: alike.length } : [];
    }),
  );
</script>

{#each sums as { label, text, rule, times }, index (index)}
  <p class="sum">
    <span>
      <small>{label}{times > 1 ? ` (${times} times)` : ''}</small> <strong>{text}</strong>
    </span>
    <RuleLink {rule} />
  </p>
{/each}

{#if preview.chances}<Chances chances={preview.chances} />{/if}

{#each preview.remarks as { text, rule, tone }, index (index)}
  <p class={tone}>
    <Icon path={ICONS[tone]} size={18} />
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

  .sum {
    padding: 4px 8px 4px 10px;
    border-radius: 10px;
    background: var(--paper-dark);
  }

  .sum span {
    display: grid;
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
  }
</style>
