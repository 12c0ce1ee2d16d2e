<!-- @component The one button that moves the battle on, while a phone's panel is down. -->
<script lang="ts">
  import { mdiArrowRightBold, mdiFastForward } from '@mdi/js';
  import type { Battle } from '../../../play/battle.svelte';
  import Icon from '../../../widgets/Icon.svelte';
  import { mainDeedOf } from './mainDeed';

  let { battle, onresult }: { battle: Battle; onresult: () => void } = $props();

  /** Milliseconds in which a tap may still have been meant for Skip, which was in this place. */
  const LATE = 500;
  const { draft, lesson, sending } = $derived(battle);
  const isShowing = $derived(!!battle.playback.event);
  let wasShowing = $state(false);

  $effect(() => {
    if (isShowing) return void (wasShowing = true);
    const timer = setTimeout(() => (wasShowing = false), LATE);
    return () => clearTimeout(timer);
  });
</script>

{#if lesson?.cue?.type === 'listen'}
  <button class="primary listen" onclick={() => lesson.next()}>
    Next <Icon path={mdiArrowRightBold} size={20} />
  </button>
{:else if isShowing}
  <button onclick={() => battle.skip()}><Icon path={mdiFastForward} /> Skip</button>
{:else if battle.verdict}
  <button class="primary" onclick={onresult}>Show the result</button>
{:else if draft && mainDeedOf(battle, draft) === 'finish'}
  {const { finish, ready } = $derived(draft.asked.prompt)}
  <button
    class={['finish', { primary: !draft.offer && (ready || draft.offers.length === 0) }]}
    disabled={sending || (wasShowing && !lesson?.cue)}
    onclick={() => battle.finish()}
  >
    {finish}
  </button>
{:else if draft?.offer}
  <button
    class={draft.halts ? undefined : 'confirm primary'}
    disabled={!draft.legal || sending}
    onclick={() => battle.confirm()}
  >
    {draft.halts ? 'These stay here' : draft.offer.confirm}
  </button>
{/if}

<style>
  button {
    flex: 1 1 7.5rem;
    padding: 0 4px;
    line-height: 1.05;
  }
</style>
