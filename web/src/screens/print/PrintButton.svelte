<!-- @component Opens the print pack. -->
<script lang="ts">
  import { mdiPrinterOutline } from '@mdi/js';
  import type { Printer } from '../../api/print';
  import type { PackPart } from '../../api/types';
  import Icon from '../../widgets/Icon.svelte';
  import PrintDialog from './PrintDialog.svelte';

  const USUAL: PackPart[] = ['reference', 'map', 'rosters', 'tokens', 'measures'];

  /** `name` is the file's, if the pack is saved. */
  type Props = { name: string; printer: Printer; parts?: PackPart[] };
  let { name, printer, parts = USUAL }: Props = $props();

  let isOpen = $state(false);
</script>

<button type="button" onclick={() => (isOpen = true)}>
  <Icon path={mdiPrinterOutline} /> Print for a real table…
</button>

{#if isOpen}<PrintDialog {name} {printer} {parts} onclose={() => (isOpen = false)} />{/if}
