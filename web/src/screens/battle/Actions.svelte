<!-- @component The buttons that move the battle on, always in the same place. -->
<script lang="ts">
  import { mdiCheckBold, mdiFastForward } from '@mdi/js';
  import type { Battle } from '../../play/battle.svelte';
  import type { AnswerDraft } from '../../play/draft.svelte';
  import Icon from '../../widgets/Icon.svelte';
  import RuleLink from '../../widgets/RuleLink.svelte';
  import Unconfirmed from './Unconfirmed.svelte';

  /** On a phone they are `crowded`. */
  type Props = { battle: Battle; onresult: () => void; crowded?: boolean };
  let { battle, onresult, crowded = false }: Props = $props();

  const { draft, sending } = $derived(battle);
  const refusal = $derived(draft?.preview?.refusal);
  /** A draft whose plan would be lost by finishing the phase, as the player has just asked to. */
  let doubted = $state.raw<AnswerDraft | null>(null);
</script>

<div class={['actions', { crowded }]}>
  {#if refusal}
    <p class="problem" role="alert">{refusal.text}<RuleLink rule={refusal.rule} /></p>
  {/if}
  <div role="group" aria-label="Actions">
    {#if battle.playback.event}
      <button onclick={() => battle.skip()}><Icon path={mdiFastForward} /> Skip</button>
    {:else if battle.verdict}
      <button class="primary" onclick={onresult}>Show the result</button>
    {:else if draft}
      {const { finish, ready } = $derived(draft.asked.prompt)}
      {#if finish}
        <button
          class={['finish', { primary: !draft.offer && (ready || draft.offers.length === 0) }]}
          style:flex-grow={finish.length > 20 && !crowded ? 1.5 : null}
          disabled={sending}
          onclick={() => (draft.planned ? (doubted = draft) : battle.finish())}
        >
          {finish}
        </button>
      {/if}
      {#if draft.offer?.gesture === 'move' && !draft.halts}
        <button disabled={!draft.canBend} onclick={() => draft.bend()}>Add a bend</button>
      {/if}
      {#if draft.halts}
        <button disabled={!draft.legal || sending} onclick={() => battle.confirm()}>
          These stay here
        </button>
      {:else if draft.offer}
        <button
          class="confirm primary"
          disabled={!draft.legal || sending}
          onclick={() => battle.confirm()}
        >
          <Icon path={mdiCheckBold} size={18} />
          {draft.offer.confirm}
        </button>
      {/if}
    {/if}
  </div>
</div>

{#if draft && draft === doubted}
  <Unconfirmed {battle} onclose={() => (doubted = null)} />
{/if}

<style>
  .actions {
    display: grid;
    gap: 6px;
    padding: 8px 12px;
    border-top: 1px solid var(--line);
  }

  p {
    display: flex;
    gap: 6px;
    align-items: center;
    padding: 6px 10px;
    font-size: 0.875rem;
  }

  [role='group'] {
    display: flex;
    gap: 6px;
    min-height: 48px;
  }

  button {
    flex: 1 1 0;
    min-width: min-content;
    padding: 2px 8px;
    font-size: 0.9rem;
  }

  .primary {
    flex-grow: 1.5;
    font-size: 1rem;
  }

  .crowded {
    padding: 0;
    border: 0;

    [role='group'] {
      gap: 4px;
      min-height: clamp(var(--touch), 6.6dvh, 54px);
    }

    button {
      min-width: var(--touch);
      padding: 0 4px;
      font-size: 0.75rem;
      line-height: 1.05;
    }

    .primary,
    button:last-child {
      flex-grow: 1.5;
      font-size: 1rem;
    }

    .confirm :global(svg) {
      display: none;
    }
  }
</style>
