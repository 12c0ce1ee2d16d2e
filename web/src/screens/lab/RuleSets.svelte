<!-- @component Keeps the changed rules under a name, and brings them back. -->
<script lang="ts">
  import { mdiDeleteOutline, mdiDownload } from '@mdi/js';
  import { refusalOf } from '../../api/client';
  import { houseRules } from '../../api/lab';
  import type { RuleSet } from '../../api/types';
  import { download } from '../../widgets/download';
  import FileButton from '../../widgets/FileButton.svelte';
  import { textOf } from '../../widgets/upload';
  import Icon from '../../widgets/Icon.svelte';
  import type { Plan } from '../setup/plan.svelte';

  type Props = { plan: Pick<Plan, 'rules' | 'card'> & { game: Pick<Plan['game'], 'rules'> } };
  let { plan }: Props = $props();

  const { rulebook } = $derived(plan.card.field);
  let sets = $state.raw<RuleSet[]>([]);
  const ours = $derived(sets.filter((set) => set.rulebook === rulebook));
  const changed = $derived(plan.game.rules);
  let name = $state('');
  let problem = $state('');
  let doomed = $state.raw<RuleSet>();

  const canSave = $derived(name.trim() !== '' && Object.keys(changed).length > 0);
  const isUsed = ({ rules }: RuleSet) =>
    plan.card.rules.every(({ key, value }) => plan.rules[key] === (rules[key] ?? value));

  function use(rules: RuleSet['rules']) {
    for (const { key, value } of plan.card.rules) plan.rules[key] = rules[key] ?? value;
  }

  async function attempt(request?: () => Promise<unknown>) {
    try {
      await request?.();
      [sets, problem] = [await houseRules.list(), ''];
    } catch (error) {
      problem = refusalOf(error).text;
    }
  }

  async function save() {
    await houseRules.keep({ name, rulebook, rules: changed });
    name = '';
  }

  /** Enter would otherwise send the form that this is in. */
  function saveOnEnter(event: KeyboardEvent) {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    if (canSave) void attempt(save);
  }

  async function open(file: File) {
    let other = '';
    await attempt(async () => {
      const set = await houseRules.upload({ name: file.name, text: await textOf(file) });
      if (set.rulebook === rulebook) use(set.rules);
      else other = `${set.name} is for another game, and has been kept with that one.`;
    });
    problem ||= other;
  }

  const saveFile = (set: RuleSet) =>
    attempt(async () => download(`${set.name}.toml`, await houseRules.download(set)));

  $effect(() => void attempt());
</script>

<details>
  <summary>Saved house rules <small>{ours.length}</small></summary>
  <div>
    {#each ours as set (set.name)}
      <p>
        <button
          type="button"
          class="set"
          aria-pressed={isUsed(set)}
          onclick={() => use(isUsed(set) ? {} : set.rules)}
        >
          {set.name}
        </button>
        {#if doomed === set}
          <button
            type="button"
            class="danger"
            onclick={() => attempt(() => houseRules.delete(set))}
          >
            Delete
          </button>
          <button type="button" onclick={() => (doomed = undefined)}>Keep</button>
        {:else}
          <button
            type="button"
            class="quiet"
            aria-label="Download {set.name}"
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
      <button type="button" disabled={!canSave} onclick={() => attempt(save)}>
        {ours.some((set) => set.name === name.trim()) ? 'Replace' : 'Save'}
      </button>
    </p>
    <FileButton accept=".toml" onfile={open}>Open a file of house rules…</FileButton>
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  </div>
</details>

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
