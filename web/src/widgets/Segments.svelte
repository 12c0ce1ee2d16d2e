<!-- @component A choice of one from a few, as a row of joined buttons. -->
<script lang="ts">
  import type { Choice } from '../api/types';

  type Props = { label: string; choices: Choice[]; chosen: string; onchoose: (id: string) => void };
  let { label, choices, chosen, onchoose }: Props = $props();

  const name = $props.id();
</script>

<div role="radiogroup" aria-label={label}>
  {#each choices as choice (choice.id)}
    <label>
      <input
        type="radio"
        {name}
        checked={choice.id === chosen}
        onchange={() => onchoose(choice.id)}
      />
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
    display: grid;
    flex: 1 1 min-content;
    place-items: center;
    min-height: var(--touch);
    padding: 2px clamp(9px, 1.2vw, 14px);
    border-radius: 10px;
    font-weight: 600;
    line-height: 1.1;
    text-align: center;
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
