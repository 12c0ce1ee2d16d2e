<!-- @component The latest unfinished game, then the children, then every saved campaign and battle. -->
<script lang="ts">
  import { mdiMovieOpenPlayOutline, mdiPlay, mdiTrashCanOutline, mdiTrayArrowDown } from '@mdi/js';
  import type { Snippet } from 'svelte';
  import { refusalOf } from '../../api/client';
  import type { Commander } from '../../api/types';
  import DeleteDialog from '../../widgets/DeleteDialog.svelte';
  import { download } from '../../widgets/download';
  import Icon from '../../widgets/Icon.svelte';
  import { listSaved, type Saved } from './saved';
  import Shelf from './Shelf.svelte';

  let { commanders, children }: { commanders: Commander[]; children: Snippet } = $props();

  const dates = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  let saved = $state.raw<Saved[]>([]);
  let doomed = $state.raw<Saved | null>(null);
  let problem = $state('');
  const latest = $derived(saved.find(({ isOver }) => !isOver));

  const complain = (error: unknown) => (problem = refusalOf(error).text);
  const list = () => listSaved(commanders).then((all) => (saved = all), complain);
  void list();

  function remove() {
    doomed?.remove().then(list, complain);
    doomed = null;
  }
</script>

{#if latest}
  <a class="button latest" href={latest.address}>
    <Icon path={mdiPlay} /> Carry on with {latest.name}
  </a>
{/if}

{@render children()}

{#if problem}<p class="problem" role="alert">{problem}</p>{/if}

{#each ['campaign', 'battle'] as sort (sort)}
  {const some = $derived(saved.filter((it) => it.sort === sort))}
  {#if some.length > 0}
    <Shelf title="Your {sort}s">
      <ul>
        {#each some as it (it.address)}
          <li class="card">
            <a href={it.address}>
              <h3>{it.name}</h3>
              <span>{it.standing}</span>
              {#if it.billing}<small>{it.billing}</small>{/if}
              <small>{dates.format(it.updated * 1000)}</small>
            </a>
            {#if it.replay}
              <a
                class="button quiet"
                href={it.replay}
                aria-label="Replay {it.name}"
                title="Replay or save"
              >
                <Icon path={mdiMovieOpenPlayOutline} />
              </a>
            {:else}
              <button
                class="quiet"
                aria-label="Save {it.name} as a file"
                title="Save as a file"
                onclick={() =>
                  it.file?.().then((file) => download(`${it.name}.json`, file), complain)}
              >
                <Icon path={mdiTrayArrowDown} />
              </button>
            {/if}
            <button class="quiet" aria-label="Delete {it.name}" onclick={() => (doomed = it)}>
              <Icon path={mdiTrashCanOutline} />
            </button>
          </li>
        {/each}
      </ul>
    </Shelf>
  {/if}
{/each}

{#if doomed}
  <DeleteDialog
    sort={doomed.sort}
    name={doomed.name}
    ondelete={remove}
    onclose={() => (doomed = null)}
  />
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: var(--wide-columns);
    gap: 10px var(--gap);
  }

  li {
    display: flex;
    align-items: center;
    padding-right: 6px;
  }

  .latest {
    justify-self: center;
    min-height: 52px;
    padding: 4px 24px 4px 16px;
    border-color: #a87a12;
    background: var(--brass);
    font-size: 1.1rem;
  }

  li a:first-child {
    display: grid;
    flex: 1;
    gap: 2px;
    padding: 12px 16px;
    color: inherit;
    text-decoration: none;
    overflow-wrap: anywhere;
  }
</style>
