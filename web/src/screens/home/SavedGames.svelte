<!-- @component The latest unfinished game, then the children, then every saved campaign and battle. -->
<script lang="ts">
  import { mdiPlay, mdiTrashCanOutline } from '@mdi/js';
  import type { Snippet } from 'svelte';
  import { refusalOf } from '../../api/client';
  import type { Commander } from '../../api/types';
  import Dialog from '../../widgets/Dialog.svelte';
  import Icon from '../../widgets/Icon.svelte';
  import { listSaved, type Saved } from './saved';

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
    <section aria-labelledby="saved-{sort}s">
      <h2 id="saved-{sort}s">Your {sort}s</h2>
      <ul>
        {#each some as it (it.address)}
          <li class="card">
            <a href={it.address}>
              <h3>{it.name}</h3>
              <span>{it.standing}</span>
              {#if it.billing}<small>{it.billing}</small>{/if}
              <small>{dates.format(it.updated * 1000)}</small>
            </a>
            <button class="quiet" aria-label="Delete {it.name}" onclick={() => (doomed = it)}>
              <Icon path={mdiTrashCanOutline} />
            </button>
          </li>
        {/each}
      </ul>
    </section>
  {/if}
{/each}

{#if doomed}
  <Dialog title="Delete this {doomed.sort}?" onclose={() => (doomed = null)}>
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
