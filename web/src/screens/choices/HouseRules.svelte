<!-- @component The book's numbers and tables, folded away under its own headings. -->
<script lang="ts">
  import { server } from '../../api/client';
  import type { Rule } from '../../api/types';
  import { chaptersOf, headingsOf } from './chapters';
  import Option from './Option.svelte';
  import type { Plan } from './plan.svelte';

  let { plan, options }: { plan: Pick<Plan, 'rules' | 'card'>; options: Rule[] } = $props();

  let sought = $state('');
  const words = $derived(sought.toLowerCase().split(/\s+/).filter(Boolean));
  const found = $derived(
    options.filter(({ label, rule, key }) =>
      words.every((word) => `${label} ${rule} ${key}`.toLowerCase().includes(word)),
    ),
  );
  const page = $derived(
    server.rules(plan.card.field.rulebook).then(
      ({ html }) => headingsOf(html),
      () => headingsOf(''),
    ),
  );

  const changed = (some: Rule[]) => some.filter((it) => plan.rules[it.key] !== it.default).length;

  function restore() {
    for (const option of options) plan.rules[option.key] = option.default;
  }

  /** The browser can only point out a bad number that is in view. */
  function unfold({ currentTarget }: { currentTarget: HTMLDetailsElement }) {
    currentTarget.open = true;
  }
</script>

{#snippet tally(some: Rule[])}
  <small>
    {some.length}{#if changed(some) > 0}, <mark>{changed(some)} changed</mark>{/if}
  </small>
{/snippet}

<details oninvalidcapture={unfold}>
  <summary>House rules {@render tally(options)}</summary>
  <div class="buttons">
    <input
      type="search"
      aria-label="Find a house rule"
      placeholder="Find a rule"
      bind:value={sought}
      onkeydown={(event) => event.key === 'Enter' && event.preventDefault()}
    />
    {#if changed(options) > 0}<button type="button" onclick={restore}>Back to the book</button>{/if}
  </div>
  {#await page then headings}
    {#each chaptersOf(found, headings) as chapter (chapter.title)}
      <details class="chapter" open={words.length > 0} oninvalidcapture={unfold}>
        <summary>{chapter.title} {@render tally(chapter.options)}</summary>
        {#each chapter.options as option (option.key)}<Option {plan} {option} />{/each}
      </details>
    {:else}
      <p>No rule has those words.</p>
    {/each}
  {/await}
</details>

<style>
  .buttons,
  p {
    margin-bottom: 10px;
  }

  .chapter {
    border-top: 1px solid var(--paper-dark);
  }

  .chapter summary {
    padding-left: 14px;
  }

  mark {
    padding: 0 4px;
    border-radius: 4px;
    background: var(--caution);
  }
</style>
