<!-- @component How many a side has of each kind. Only the book's have a row until they are counted. -->
<script lang="ts">
  import { countOf, type Toys } from '../../documents/setups';
  import { kindsIn } from '../../documents/toyBoxes';
  import Recruit from '../../table/art/Recruit.svelte';
  import type { Look } from '../../table/art/sides';
  import Stepper from '../../widgets/Stepper.svelte';
  import AddKind from './AddKind.svelte';
  import type { OfferedKind } from './kinds';

  type Props = {
    side: string;
    look: Look;
    kinds: OfferedKind[];
    toys: Toys;
    oncount: (kind: string, count: number) => void;
  };
  let { side, look, kinds, toys, oncount }: Props = $props();

  /** These keep their rows with none left, so that nothing moves under a finger. */
  let touched = $state<string[]>([]);
  const counted = $derived(kindsIn(toys));
  const hasRow = ({ kind, origin }: OfferedKind) =>
    origin === 'book' || counted.includes(kind) || touched.includes(kind);

  function recount(kind: string, count: number) {
    if (!touched.includes(kind)) touched.push(kind);
    oncount(kind, count);
  }
</script>

{#each kinds.filter(hasRow) as { kind, label, picture } (kind)}
  <Recruit {look} kind={picture} {label}>
    <Stepper {label} bind:count={() => countOf(toys, kind), (count) => recount(kind, count)} />
  </Recruit>
{/each}
<AddKind
  label="Add a toy to {side}"
  kinds={kinds.filter((it) => !hasRow(it))}
  onadd={(kind) => recount(kind, 1)}
/>
