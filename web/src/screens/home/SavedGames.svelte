<!-- @component The latest unfinished battle, then the children, then every saved battle. -->
<script lang="ts">
  import { mdiPlay, mdiTrashCanOutline } from '@mdi/js';
  import type { Snippet } from 'svelte';
  import { refusalOf, server } from '../../api/client';
  import type { Commander, GameCard, GameSide } from '../../api/types';
  import { battleOf } from '../../route.svelte';
  import Dialog from '../../widgets/Dialog.svelte';
  import Icon from '../../widgets/Icon.svelte';

  let { commanders, children }: { commanders: Commander[]; children: Snippet } = $props();

  const dates = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  let games = $state.raw<GameCard[]>([]);
  let doomed = $state.raw<GameCard | null>(null);
  let problem = $state('');
  const latest = $derived(games.find(({ result }) => result === null));

  const complain = (error: unknown) => (problem = refusalOf(error).text);
  const list = () => server.games().then((all) => (games = all), complain);
  void list();

  function remove() {
    if (doomed) server.delete(doomed.id).then(list, complain);
    doomed = null;
  }

  function billing({ name, commander }: GameSide): string {
    return `${name} (${commanders.find(({ id }) => id === commander)?.label ?? commander})`;
  }
</script>

{#if latest}
  <a class="button latest" href={battleOf(latest.id)}>
    <Icon path={mdiPlay} /> Carry on with {latest.name}
  </a>
{/if}

{@render children()}

{#if problem}<p class="problem" role="alert">{problem}</p>{/if}

{#if games.length > 0}
  <section aria-labelledby="saved">
    <h2 id="saved">Your battles</h2>
    <ul>
      {#each games as game (game.id)}
        <li class="card">
          <a href={battleOf(game.id)}>
            <h3>{game.name}</h3>
            <span>
              {game.result ?? `Carry on from ${game.turn ? `turn ${game.turn}` : 'set-up'}`}
            </span>
            <small>{game.sides.map(billing).join(' against ')}</small>
            <small>{dates.format(game.updated * 1000)}</small>
          </a>
          <button class="quiet" aria-label="Delete {game.name}" onclick={() => (doomed = game)}>
            <Icon path={mdiTrashCanOutline} />
          </button>
        </li>
      {/each}
    </ul>
  </section>
{/if}

{#if doomed}
  <Dialog title="Delete this battle?" onclose={() => (doomed = null)}>
    <p>“{doomed.name}” will be gone for good.</p>
    <div class="buttons">
      <button onclick={() => (doomed = null)}>Keep it</button>
      <button class="danger" onclick={remove}>Delete</button>
    </div>
  </Dialog>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(22rem, 100%), 1fr));
    gap: 12px;
    margin-top: 16px;
  }

  li {
    display: flex;
    align-items: center;
    padding-right: 6px;
  }

  .latest {
    justify-self: center;
    text-decoration: none;
  }

  li a {
    display: grid;
    flex: 1;
    gap: 2px;
    padding: 12px 16px;
    color: inherit;
    text-decoration: none;
    overflow-wrap: anywhere;
  }
</style>
