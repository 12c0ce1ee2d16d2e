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
    if (refused === undefined) onchange(typed);
  }

  /** Rubbing a name out would otherwise leave its first letter. */
  function onblur() {
    if (refused !== undefined) onchange(first);
    refused = undefined;
  }
</script>

<label class={['field', { heading }]}>
  {#if !heading}Name{/if}
  <input
    type="text"
    aria-label={heading}
    aria-invalid={refused !== undefined}
    bind:value={() => refused ?? name, type}
    onfocus={() => (first = name)}
    {onblur}
  />
  {#if refused?.trim()}<small role="alert">That name is taken.</small>{/if}
</label>

<style>
  .heading {
    flex: 1;
    min-width: 0;
  }

  label.field.heading input {
    font: 700 1.1rem var(--display);
  }

  small {
    color: var(--bad);
  }
</style>
