<!-- @component Every saved campaign and battle. -->
<script lang="ts">
  import { mdiDownload, mdiMovieOpenPlayOutline, mdiTrashCanOutline } from '@mdi/js';
  import { refusalOf } from '../../api/client';
  import type { SavedList } from '../../documents/saved.svelte';
  import DeleteDialog from '../../widgets/DeleteDialog.svelte';
  import { download } from '../../widgets/download';
  import Icon from '../../widgets/Icon.svelte';
  import { when } from '../../widgets/when';
  import Rows from './Rows.svelte';
  import type { Saved } from './saved';
  import HomeSection from './HomeSection.svelte';

  let { list }: { list: SavedList<Saved> } = $props();

  const saved = $derived(list.all);
  let doomed = $state.raw<Saved | null>(null);
  let refusal = $state('');
  const problem = $derived(refusal || list.problem);

  const complain = (error: unknown) => (refusal = refusalOf(error).text);

  function remove() {
    if (doomed) list.change(doomed.remove()).catch(complain);
    doomed = null;
  }
</script>

{#if problem}<p class="problem" role="alert">{problem}</p>{/if}

{#each ['campaign', 'battle'] as sort (sort)}
  {const some = $derived(saved.filter((it) => it.sort === sort))}
  {#if some.length > 0}
    <HomeSection title="Your {sort}s">
      <Rows>
        {#each some as it (it.address)}
          <li class="card">
            <a href={it.address}>
              <h3>{it.name}</h3>
              <span>{it.standing}</span>
              {#if it.billing}<small>{it.billing}</small>{/if}
              <small>{when(it.updated * 1000)}</small>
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
                  it.file?.().then((file) => download(`${it.name} campaign.json`, file), complain)}
              >
                <Icon path={mdiDownload} />
              </button>
            {/if}
            <button class="quiet" aria-label="Delete {it.name}" onclick={() => (doomed = it)}>
              <Icon path={mdiTrashCanOutline} />
            </button>
          </li>
        {/each}
      </Rows>
    </HomeSection>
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
