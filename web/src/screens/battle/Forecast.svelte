<!-- @component What would come of an answer: its sums, chances and remarks. -->
<script lang="ts">
  import type { Preview, Remark } from '../../api/types';
  import type { Battle } from '../../play/battle.svelte';
  import { HINT } from '../../play/draft.svelte';
  import RuleLink from '../../widgets/RuleLink.svelte';
  import Chances from '../dice/Chances.svelte';
  import Remarks from './Remarks.svelte';
  import Sight from './Sight.svelte';
  import { sumsOf } from './sums';

  let { battle, preview }: { battle: Battle; preview: Preview } = $props();

  const { outline, chances } = $derived(preview);
  const target = $derived(outline && battle.men[outline.figure]);

  /** Bad news comes first, since it makes the sums beside the point. So do a hint's reasons. */
  const leads = ({ tone }: Remark) => tone === 'bad' || battle.draft?.offer === HINT;
</script>

{#snippet arithmetic()}
  {#each sumsOf(preview) as { label, text, rule }, index (index)}
    <p class="sum">
      <span>
        <small>{label}</small> <strong>{text}</strong>
      </span>
      <RuleLink {rule} />
    </p>
  {/each}
{/snippet}

<Remarks remarks={preview.remarks.filter(leads)} />

{#if outline && target}
  <!-- What he sees, the sum and the chance are kept together. -->
  <div class="shot" role="group" aria-label="The shot">
    <Sight
      {outline}
      kind={target.kind}
      prone={target.pose === 'prone'}
      look={battle.looks(target.side)}
    />
    <div>
      <p><span>{outline.caption}</span><RuleLink rule={outline.rule} /></p>
      {@render arithmetic()}
      {#if chances}<strong class="chance">{chances.summary}</strong>{/if}
    </div>
  </div>
{:else}
  {@render arithmetic()}
  {#if chances}<Chances {chances} />{/if}
{/if}

<Remarks remarks={preview.remarks.filter((remark) => !leads(remark))} />

{#if target && chances}<Chances {chances} captioned={false} />{/if}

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

  .shot {
    display: flex;
    gap: 8px;
    align-items: start;
    line-height: 1.2;
  }

  .shot div {
    display: grid;
    flex: 1;
    gap: 4px;
    min-width: 0;
  }

  .shot p {
    gap: 0;
  }

  /* The rule's number shares the label's line, which leaves the sum the whole width. */
  .shot .sum {
    display: grid;
    grid-template-columns: 1fr auto;
    padding: 3px 0 3px 6px;

    span {
      display: contents;
    }

    strong {
      grid-area: 2 / 1 / auto / -1;
    }

    :global(button) {
      margin-block: -13px;
    }
  }

  .chance {
    color: #8f3a10;
    overflow-wrap: anywhere;
  }
</style>
