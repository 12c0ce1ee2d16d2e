<!-- @component Asks before a saved set of house rules is replaced, and shows what would change. -->
<script lang="ts">
  import type { Rule, RuleSet, RuleValue } from '../../api/types';
  import Dialog from '../../widgets/Dialog.svelte';

  type Props = {
    saved: RuleSet;
    rules: RuleSet['rules'];
    options: Rule[];
    onkeepboth: () => void;
    onreplace: () => void;
    onclose: () => void;
  };
  let { saved, rules, options, onkeepboth, onreplace, onclose }: Props = $props();

  const changing = $derived(options.filter(({ key }) => saved.rules[key] !== rules[key]));

  function worded({ kind, default: usual }: Rule, value: RuleValue = usual): string {
    if (kind.type === 'switch') return value ? 'on' : 'off';
    const choice = kind.type === 'choice' ? kind.choices.find(({ id }) => id === value) : undefined;
    return choice?.label ?? String(value);
  }
</script>

<Dialog title="That name is in use" {onclose}>
  <p>Replacing “{saved.name}” would change these rules:</p>
  <ul>
    {#each changing as option (option.key)}
      <li>
        {option.label}: from <b>{worded(option, saved.rules[option.key])}</b> to
        <b>{worded(option, rules[option.key])}</b>
      </li>
    {/each}
  </ul>
  <div class="buttons">
    <button type="button" class="primary" onclick={onkeepboth}>Keep both</button>
    <button type="button" class="danger" onclick={onreplace}>Replace it</button>
  </div>
</Dialog>

<style>
  ul {
    display: grid;
    gap: 6px;
    padding-left: 20px;
    list-style: disc;
  }
</style>
