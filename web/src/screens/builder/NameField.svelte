<!-- @component A name that goals may use. A blank or a taken one is not passed on, since they could not follow it. -->
<script lang="ts">
  import type { TableEditor } from './editor.svelte';
  import { folded, rivalsOf } from './goals/names';

  type Props = {
    editor: TableEditor;
    /** Of what is named. */
    key: string;
    name: string;
    /** For a name that is a heading, and has no label in sight. */
    heading?: string;
    onchange: (name: string) => void;
  };
  let { editor, key, name, heading, onchange }: Props = $props();

  let refused = $state<string>();
  let first = '';

  function type(typed: string) {
    const isTaken = rivalsOf(editor.file, key).some((it) => folded(it) === folded(typed));
    refused = isTaken || !typed.trim() ? typed : undefined;
    // Back to the name that it had, or rubbing a name out would leave its first letter.
    onchange(refused === undefined ? typed : first);
  }
</script>

<div class={{ heading }}>
  <label class="field">
    {#if !heading}Name{/if}
    <input
      type="text"
      aria-label={heading}
      aria-invalid={refused !== undefined}
      bind:value={() => refused ?? name, type}
      onfocus={() => (first = name)}
      onblur={() => (refused = undefined)}
    />
  </label>
  {#if refused?.trim()}<small role="alert">That name is taken.</small>{/if}
</div>

<style>
  .heading {
    flex: 1;
    min-width: 0;
  }

  div.heading label.field input {
    font: 700 1.1rem var(--display);
  }

  small {
    color: var(--bad);
  }
</style>
