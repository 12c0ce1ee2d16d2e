<!-- @component A button that asks for a file. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  type Props = {
    /** Never a file's ending: iOS greys out every file whose ending it does not know. */
    accept?: 'image/*';
    onfile: (file: File) => Promise<unknown>;
    dark?: boolean;
    children: Snippet;
  };
  let { accept, onfile, dark = false, children }: Props = $props();

  async function onchange({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    if (input.files?.[0]) await onfile(input.files[0]);
    // So that the same file can be chosen again once it has been mended.
    input.value = '';
  }
</script>

<label class={['button', { dark }]}>
  {@render children()}
  <input class="unseen" type="file" {accept} {onchange} />
</label>

<style>
  label {
    position: relative;
  }

  .dark {
    justify-self: start;
  }
</style>
