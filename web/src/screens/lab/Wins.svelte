<!-- @component Each team's wins with their interval, and the draws. -->
<script lang="ts">
  import type { Battlefield, SeriesReport } from '../../api/types';
  import type { Looks } from '../../table/art/sides';
  import Bars from './charts/Bars.svelte';
  import { percent } from '../../widgets/percent';
  import { listed } from '../../widgets/words';
  import { battles, between } from './charts/numbers';

  let { report, field, looks }: { report: SeriesReport; field: Battlefield; looks: Looks } =
    $props();

  const teams = $derived(
    report.sides.flatMap(({ win_rate, ci95 }, side) => {
      const allies = field.sides.filter(({ team }) => team === side).map(({ name }) => name);
      const label = listed(allies);
      const figure = percent(win_rate);
      return label
        ? [{ label, share: win_rate, figure, note: between(ci95), ci95, look: looks(side) }]
        : [];
    }),
  );
  const draws = $derived(report.draws / report.battles);
</script>

<Bars bars={[...teams, { label: 'Draws', share: draws, figure: percent(draws) }]} />
<small>Of all {battles(report.battles)}. Each thin line is a 95% interval.</small>
