<!-- @component Offers the link to what is on the screen. -->
<script lang="ts">
  import { mdiLinkVariant } from '@mdi/js';
  import Dialog from '../../widgets/Dialog.svelte';
  import Icon from '../../widgets/Icon.svelte';

  let { address }: { address: string } = $props();

  const link = $derived(`${location.origin}${location.pathname}${address}`);
  let shown = $state<{ isCopied: boolean }>();

  async function share() {
    // A plain-http address, such as a home network's, has no clipboard.
    const copy = async () => navigator.clipboard.writeText(link);
    shown = await copy().then(
      () => ({ isCopied: true }),
      () => ({ isCopied: false }),
    );
  }
</script>

<button class="dark" onclick={share}><Icon path={mdiLinkVariant} /> Share</button>

{#if shown}
  <Dialog
    title={shown.isCopied ? 'The link is copied' : 'Copy this link'}
    onclose={() => (shown = undefined)}
  >
    <input
      type="text"
      aria-label="Link"
      readonly
      value={link}
      onfocus={(event) => event.currentTarget.select()}
    />
    <p>It opens this question as you have set it, for anyone who can reach this Tinwar.</p>
  </Dialog>
{/if}
