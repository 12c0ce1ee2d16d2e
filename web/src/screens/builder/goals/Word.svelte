<!-- @component A word of a sentence that can be changed for another. -->
<script lang="ts">
  import type { Choice } from '../../../api/types';

  type Props = {
    label: string;
    choices: Choice[];
    chosen: string;
    faulty?: boolean;
    onchoose: (id: string) => void;
  };
  let { label, choices, chosen, faulty = false, onchoose }: Props = $props();

  function onchange({ currentTarget: select }: { currentTarget: HTMLSelectElement }) {
    onchoose(select.value);
    // "A new area" is a deed, and must not stay as the word.
    select.value = chosen;
  }
</script>

<select aria-label={label} aria-invalid={faulty} value={chosen} {onchange}>
  {#each choices as { id, label } (id)}<option value={id}>{label}</option>{/each}
</select>

<style>
  select {
    padding-inline: 8px 4px;
    text-overflow: ellipsis;
    field-sizing: content;
  }

  [aria-invalid='true'] {
    border: 2px dashed var(--bad);
    background: #fde3dc;
  }
</style>
