<!-- @component A modal dialog, open for as long as it is on the page. -->
<script lang="ts">
  import { mdiClose } from '@mdi/js';
  import type { Snippet } from 'svelte';
  import { movedOn } from './doubleTap';
  import Icon from './Icon.svelte';

  type Props = {
    title: string;
    /** Called on Escape or the close button. */
    onclose: () => void;
    size?: 'small' | 'wide' | 'screen';
    children: Snippet;
  };
  let { title, onclose, size = 'small', children }: Props = $props();

  const id = $props.id();
  let dialog: HTMLDialogElement;

  $effect(() => {
    const opener = document.activeElement;
    dialog.showModal();
    movedOn();
    // A dialog that is removed, rather than closed, does not hand the focus back by itself.
    return () => opener instanceof HTMLElement && opener.focus({ preventScroll: true });
  });
</script>

<dialog bind:this={dialog} class="card {size}" aria-labelledby={id} {onclose}>
  <h2 {id}>{title}</h2>
  <div>{@render children()}</div>
  {#if size !== 'screen'}
    <button type="button" class="quiet" aria-label="Close" onclick={onclose}>
      <Icon path={mdiClose} />
    </button>
  {/if}
</dialog>

<style>
  dialog {
    display: flex;
    flex-direction: column;
    width: 28rem;
    max-width: 94vw;
    max-height: 90dvh;
    padding: 0;
    border: 0;
  }

  .wide {
    width: 46rem;
  }

  dialog::backdrop {
    background: #1a110a99;
  }

  .screen::backdrop {
    background: repeating-linear-gradient(135deg, #2a1e16 0 28px, #31231a 28px 56px);
  }

  h2 {
    padding: 18px 56px 10px 20px;
    overflow-wrap: anywhere;
  }

  div {
    display: grid;
    grid-template-columns: 100%;
    gap: 14px;
    padding: 4px 20px 20px;
    overflow-y: auto;
  }

  button {
    position: absolute;
    top: 8px;
    right: 8px;
  }
</style>
