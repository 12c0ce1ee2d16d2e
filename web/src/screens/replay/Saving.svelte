<!-- @component The ways to take a battle away: as a report, or as a file for another Tinwar. -->
<script lang="ts">
  import {
    mdiBookmarkOutline,
    mdiFileOutline,
    mdiMovieOpenOutline,
    mdiNewspaperVariantOutline,
  } from '@mdi/js';
  import { refusalOf } from '../../api/client';
  import { replays, type ReplaySource } from '../../api/replays';
  import type { GameCard } from '../../api/types';
  import Dialog from '../../widgets/Dialog.svelte';
  import { download } from '../../widgets/download';
  import Icon from '../../widgets/Icon.svelte';

  type Props = {
    name: string;
    source: ReplaySource;
    card: GameCard | null;
    isLive: boolean;
    onclose: () => void;
  };
  let { name, source, card, isLive, onclose }: Props = $props();

  let isKept = $state(false);
  let problem = $state('');

  const isReplay = $derived(isLive || card?.shelf === 'replay');

  const report = async () => download(`${name} report.html`, await replays.report(source));
  const file = async () =>
    download(`${name}${isReplay ? ' replay' : ''}.json`, await replays.file(source));
  const whole = async (game: string) => download(`${name}.json`, await replays.wholeFile(game));
  const keep = (game: string) => replays.keep(game).then(() => (isKept = true));

  function attempt(work: () => Promise<unknown>) {
    problem = '';
    work().catch((error: unknown) => (problem = refusalOf(error).text));
  }
</script>

{#snippet choice(path: string, label: string, detail: string, work: () => Promise<unknown>)}
  <button onclick={() => attempt(work)}>
    <Icon {path} size={30} /><span>{label}<small>{detail}</small></span>
  </button>
{/snippet}

<Dialog title="Save “{name}”" {onclose}>
  {@render choice(
    mdiNewspaperVariantOutline,
    'Battle report',
    'The story and each side’s luck, turn by turn. It opens in any browser.',
    report,
  )}
  {#if isReplay}
    {@render choice(
      mdiMovieOpenOutline,
      'Replay file',
      'What everyone has seen so far, to watch in another Tinwar.',
      file,
    )}
  {:else}
    {@render choice(mdiFileOutline, 'Battle file', 'To watch or play on in another Tinwar.', file)}
  {/if}
  {#if card && isLive}
    {@render choice(
      mdiFileOutline,
      'Battle file',
      'To play on in another Tinwar. It holds any secret orders, so all the players will be told.',
      () => whole(card.id),
    )}
  {/if}
  {#if isKept}
    <p role="status">It is now among your battles.</p>
  {:else if card?.shelf === 'lab'}
    {@render choice(
      mdiBookmarkOutline,
      'Keep this battle',
      'Puts this battle from the lab among your own.',
      () => keep(card.id),
    )}
  {/if}
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
</Dialog>

<style>
  button {
    gap: 14px;
    justify-content: start;
    padding: 10px 14px;
    text-align: left;
  }

  small {
    display: block;
    margin-top: 2px;
  }
</style>
