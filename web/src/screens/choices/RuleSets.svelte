<!-- @component Keeps the changed rules under a name, and brings them back. -->
<script lang="ts">
  import { mdiDeleteOutline, mdiDownload } from '@mdi/js';
  import { refusalOf } from '../../api/client';
  import { houseRules } from '../../api/lab';
  import type { RuleSet } from '../../api/types';
  import { namesakeOf } from '../../documents/names';
  import { isInUse, ruleSets, rulesToSave, setsFor, toggleSet } from '../../documents/rule-sets';
  import { same } from '../../documents/same';
  import { download } from '../../widgets/download';
  import FileButton from '../../widgets/FileButton.svelte';
  import Icon from '../../widgets/Icon.svelte';
  import { textOf } from '../../widgets/upload';
  import type { Plan } from './plan.svelte';
  import ReplaceRules from './ReplaceRules.svelte';

  let { plan }: { plan: Pick<Plan, 'rules' | 'card'> } = $props();

  const { rulebook } = $derived(plan.card.field);
  const options = $derived(plan.card.rules);
  const ours = $derived(setsFor(rulebook));
  let name = $state('');
  let refusal = $state('');
  let news = $state('');
  let doomed = $state.raw<RuleSet>();
  /** The saved set whose name has been given to other rules. */
  let namesake = $state.raw<RuleSet>();

  const rules = $derived(rulesToSave(options, plan.rules));
  const replacement = $derived(rulesToSave(options, plan.rules, namesake?.rules));
  const canSave = $derived(name.trim() !== '' && Object.keys(rules).length > 0);
  const problem = $derived(refusal || ruleSets.problem);

  const isUsed = (set: RuleSet) => isInUse(options, plan.rules, set);
  const toggle = (set: RuleSet) => toggleSet(options, plan.rules, set, ours);

  async function attempt(request: () => Promise<unknown>) {
    refusal = news = '';
    await request().catch((error) => (refusal = refusalOf(error).text));
  }

  async function save() {
    await ruleSets.refresh();
    const saved = namesakeOf(name, ours);
    if (saved && !same(saved.rules, rulesToSave(options, plan.rules, saved.rules)))
      namesake = saved;
    else await store(houseRules.add, saved?.rules ?? rules);
  }

  async function store(send: typeof houseRules.add, rules: RuleSet['rules']) {
    namesake = undefined;
    const spelling = namesakeOf(name, ours)?.name ?? name;
    const set = await ruleSets.change(send({ name: spelling, rulebook, rules }));
    [name, news] = ['', `Saved as “${set.name}”.`];
  }

  /** Enter would otherwise send the form that this is in. */
  function saveOnEnter(event: KeyboardEvent) {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    if (canSave) void attempt(save);
  }

  async function open(file: File) {
    const text = await textOf(file);
    const set = await ruleSets.change(houseRules.upload({ name: file.name, text }));
    const isOurs = set.rulebook === rulebook;
    if (isOurs && !isUsed(set)) toggle(set);
    news = `Saved as “${set.name}”${isOurs ? '' : ', for the other game that it belongs to'}.`;
  }

  const saveFile = (set: RuleSet) =>
    attempt(async () => download(`${set.name} house rules.toml`, await houseRules.download(set)));

  $effect(() => ruleSets.watch());
</script>

<details>
  <summary>Saved house rules <small>{ours.length}</small></summary>
  <div>
    {#each ours as set (set.name)}
      <p>
        <button type="button" class="set" aria-pressed={isUsed(set)} onclick={() => toggle(set)}>
          {set.name}
        </button>
        {#if doomed === set}
          <button
            type="button"
            class="danger"
            onclick={() => attempt(() => ruleSets.change(houseRules.delete(set)))}
          >
            Delete
          </button>
          <button type="button" onclick={() => (doomed = undefined)}>Keep</button>
        {:else}
          <button
            type="button"
            class="quiet"
            aria-label="Save {set.name} as a file"
            onclick={() => saveFile(set)}
          >
            <Icon path={mdiDownload} />
          </button>
          <button
            type="button"
            class="quiet"
            aria-label="Delete {set.name}"
            onclick={() => (doomed = set)}
          >
            <Icon path={mdiDeleteOutline} />
          </button>
        {/if}
      </p>
    {/each}
    <small>
      Change some rules, and save them under a name to use in any scenario of this game.
    </small>
    <p>
      <input
        type="text"
        aria-label="A name for these rules"
        placeholder="A name for these rules"
        maxlength="80"
        bind:value={name}
        onkeydown={saveOnEnter}
      />
      <button type="button" disabled={!canSave} onclick={() => attempt(save)}> Save </button>
    </p>
    <FileButton onfile={(file) => attempt(() => open(file))}>
      Open a file of house rules…
    </FileButton>
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    <small aria-live="polite">{news}</small>
  </div>
</details>

{#if namesake}
  <ReplaceRules
    saved={namesake}
    rules={replacement}
    {options}
    onkeepboth={() => attempt(() => store(houseRules.add, rules))}
    onreplace={() => attempt(() => store(houseRules.replace, replacement))}
    onclose={() => (namesake = undefined)}
  />
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: 100%;
    gap: 8px;
    padding-bottom: 12px;
  }

  p {
    display: flex;
    gap: 6px;
  }

  .set,
  [type='text'] {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
</style>
