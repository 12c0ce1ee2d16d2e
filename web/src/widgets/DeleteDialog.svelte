<!-- @component Asks before something is deleted for good. -->
<script lang="ts">
  import Dialog from './Dialog.svelte';

  /** `sort` is the kind of thing that it is, and `note` says what else follows. */
  type Props = {
    sort: string;
    name: string;
    note?: string;
    ondelete: () => void;
    onclose: () => void;
  };
  let { sort, name, note, ondelete, onclose }: Props = $props();
</script>

<Dialog title="Delete this {sort}?" {onclose}>
  <p>“{name}” will be gone for good. {note}</p>
  <div class="buttons">
    <button onclick={onclose}>Keep it</button>
    <button class="danger" onclick={ondelete}>Delete</button>
  </div>
</Dialog>
