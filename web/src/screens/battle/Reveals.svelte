<!-- @component A button for each hidden unit that may come out. Pressed again, it leaves the unit in hiding. -->
<script lang="ts">
  import { mdiEyeOutline } from '@mdi/js';
  import type { Battle } from '../../play/battle.svelte';
  import type { AnswerDraft } from '../../play/draft.svelte';
  import { shorten } from '../../table/shorten';
  import Icon from '../../widgets/Icon.svelte';

  /** In a phone's row they are `crowded`, and one button stands for all until it is pressed. */
  type Props = { battle: Battle; draft: AnswerDraft; crowded?: boolean };
  let { battle, draft, crowded = false }: Props = $props();

  const reveals = $derived(battle.confidant === battle.seat ? draft.reveals : []);
  const isFolded = $derived(crowded && !draft.isRevealing);
</script>

{#if reveals.length > 0}
  <div class={['buttons', { crowded }]} role="group" aria-label="Hidden units">
    {#each isFolded ? reveals.slice(0, 1) : reveals as offer (offer.id)}
      <button
        class={{ tool: isFolded }}
        aria-label={offer.label}
        aria-pressed={offer === draft.offer}
        onclick={() => draft.toggleReveal(offer)}
      >
        <Icon path={mdiEyeOutline} size={18} />
        {isFolded ? 'Reveal' : crowded ? shorten(offer.label, 28) : offer.label}
      </button>
    {/each}
    {#if draft.offer && draft.isRevealing}
      <button onclick={() => draft.cancel()}>Stay hidden</button>
    {/if}
  </div>
{/if}

<style>
  div {
    gap: 6px;
  }

  div.crowded {
    flex-grow: 0;
  }

  button {
    padding: 0 8px;
    border-style: dashed;
    border-color: var(--ink-soft);
    overflow-wrap: anywhere;
  }

  .tool {
    padding: 0 2px;
  }
</style>
