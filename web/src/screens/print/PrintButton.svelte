<!-- @component Opens the print pack. -->
<script lang="ts">
  import { mdiPrinterOutline } from '@mdi/js';
  import type { Printer } from '../../api/print';
  import type { PackPart } from '../../api/types';
  import Icon from '../../widgets/Icon.svelte';
  import PrintDialog from './PrintDialog.svelte';

  const USUAL: PackPart[] = ['reference', 'map', 'briefings', 'rosters', 'tokens', 'measures'];

  /** `name` is the file's, if the pack is saved. Only a scenario that `hasPlot` has briefings. */
  type Props = { name: string; printer: Printer; parts?: PackPart[]; hasPlot?: boolean };
  let { name, printer, parts = USUAL, hasPlot = true }: Props = $props();

  const offered = $derived(parts.filter((part) => hasPlot || part !== 'briefings'));
  let isOpen = $state(false);
</script>

<button type="button" onclick={() => (isOpen = true)}>
  <Icon path={mdiPrinterOutline} /> Print for a real table…
</button>

{#if isOpen}<PrintDialog {name} {printer} parts={offered} onclose={() => (isOpen = false)} />{/if}
