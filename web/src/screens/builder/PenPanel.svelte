<!-- @component How to draw the piece in hand. -->
<script lang="ts">
  import Segments from '../../widgets/Segments.svelte';
  import type { PenShape, Pen } from './pen.svelte';
  import { capitalised } from '../../widgets/words';

  let { pen, oncancel }: { pen: Pen; oncancel: () => void } = $props();

  const HELP: Record<PenShape, string> = {
    outline: 'Draw round it in one go, or tap each corner.',
    line: 'Draw along it in one go, or tap each bend.',
    oblong: 'Drag from one corner to the opposite one, or tap them both.',
    circle: 'Drag from its middle to its edge, or tap them both.',
  };
  const choices = Object.keys(HELP).map((id) => ({ id, label: capitalised(id) }));
</script>

<h2>Draw: {pen.entry.label.toLowerCase()}</h2>
<Segments
  label="Shape"
  {choices}
  chosen={pen.shapeType}
  onchoose={(id) => (pen.shapeType = id as PenShape)}
/>
<p>{HELP[pen.shapeType]}</p>
<div class="buttons">
  <button onclick={oncancel}>Cancel</button>
  <button disabled={!pen.points.length} onclick={() => (pen.points = pen.points.slice(0, -1))}>
    Back a point
  </button>
  <button class="primary" disabled={!pen.shape} onclick={() => pen.finish()}>Finish</button>
</div>
<small class="keys">Arrows move the cursor. Enter puts a point, and Enter again finishes.</small>
