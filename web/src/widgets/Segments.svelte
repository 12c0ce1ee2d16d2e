<!-- @component A choice of one from a few, as a row of joined buttons. -->
<script lang="ts">
  import type { Choice } from '../api/types';
  import Icon from './Icon.svelte';

  type Props = {
    label: string;
    choices: (Choice & { icon?: string })[];
    chosen: string;
    onchoose: (id: string) => void;
  };
  let { label, choices, chosen, onchoose }: Props = $props();

  const name = $props.id();
</script>

<div role="radiogroup" aria-label={label} class={{ many: choices.length > 4 }}>
  {#each choices as choice (choice.id)}
    <label>
      <input
        type="radio"
        {name}
        checked={choice.id === chosen}
        onchange={() => onchoose(choice.id)}
      />
      {#if choice.icon}<Icon path={choice.icon} size={18} />{/if}
      {choice.label}
    </label>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    border-radius: 10px;
    background: var(--paper-dark);
  }

  label {
    position: relative;
    display: flex;
    flex: 1 1 min-content;
    gap: 4px;
    align-items: center;
    justify-content: center;
    min-height: var(--touch);
    padding: 2px clamp(9px, 1.2vw, 14px);
    border-radius: 10px;
    font-weight: 600;
    line-height: 1.1;
    text-align: center;
  }

  /* In rows of three, so that none is left alone on a line. */
  .many label {
    flex-basis: 30%;
    padding-inline: 4px;
  }

  label:has(:checked) {
    background: var(--ink);
    color: var(--paper);
  }

  input {
    position: absolute;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }
</style>
