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
      <span class={{ pictured: choice.icon }}>{choice.label}</span>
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
    padding: 2px clamp(6px, 1vw, 14px);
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

  /* A long name wraps beside its icon, and does not push it away. */
  .many .pictured {
    min-width: min-content;
    max-width: 5.2em;
  }

  @media (width < 420px) {
    .many :global(svg) {
      display: none;
    }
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
