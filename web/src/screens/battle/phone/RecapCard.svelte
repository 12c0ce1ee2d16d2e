<!-- @component One result of the recap, with its dice. -->
<script lang="ts">
  import { mdiChevronRight, mdiClose } from '@mdi/js';
  import type { Looks } from '../../../table/art/sides';
  import Fitted from '../../../widgets/Fitted.svelte';
  import Icon from '../../../widgets/Icon.svelte';
  import Cards from '../../dice/Cards.svelte';
  import Dice from '../../dice/Dice.svelte';
  import type { Recap } from './recap.svelte';

  let { recap, looks }: { recap: Recap; looks: Looks } = $props();

  const { shown, place, results } = $derived(recap);
</script>

{#if shown}
  <section aria-label="What happened" data-recap>
    <Fitted least={0.7}>
      <p aria-live="polite">{shown.text}</p>
      <div class="rolled">
        <Dice rows={shown.dice} {looks} /><Cards rows={shown.cards} {looks} />
      </div>
    </Fitted>
    {#if place + 1 < results.length}
      <button class="quiet tool" aria-label="The next result" onclick={() => recap.next()}>
        <Icon path={mdiChevronRight} size={22} />{place + 1} of {results.length}
      </button>
    {:else}
      <button class="quiet" aria-label="Put the result away" onclick={() => recap.close()}>
        <Icon path={mdiClose} size={20} />
      </button>
    {/if}
  </section>
{/if}

<style>
  section {
    display: flex;
    flex: 1.2;
    min-height: var(--touch);
    margin-bottom: 2px;
    padding-left: 6px;
    border-radius: 8px;
    background: var(--caution);
    font-size: 0.9rem;
    line-height: 1.1;
  }

  .rolled {
    display: flex;
    flex-wrap: wrap;
    gap: 0 10px;

    /* The log says what each row needed. */
    :global(small) {
      display: none;
    }
  }
</style>
