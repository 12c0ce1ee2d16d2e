<!-- @component The length and width of a piece or an area, to type. -->
<script lang="ts">
  import type { Shape } from '../../api/types';
  import Amount from './Amount.svelte';
  import type { Drawn } from './blueprint';
  import type { TableEditor } from './editor.svelte';
  import { extent, stretched } from './reshaping';

  type Props = {
    editor: TableEditor;
    shape: Shape;
    change: (alter: (entry: Drawn) => void) => void;
  };
  let { editor, shape, change }: Props = $props();

  const { scale, file } = $derived(editor);
  const limits = $derived({
    unit: scale.measure,
    least: 0.1,
    most: file.table.width + file.table.depth,
  });

  function stretch(axis: 0 | 1, count: number) {
    change((entry) => {
      if (axis === 1 && entry.line) entry.width = count;
      else scale.reshape(entry, stretched(shape, axis, scale.length(count)));
    });
  }
</script>

<Amount
  label={shape.type === 'disc' ? 'Across' : 'Length'}
  {...limits}
  value={scale.count(extent(shape)[0])}
  onchange={(count) => stretch(0, count)}
/>
{#if shape.type !== 'disc'}
  <Amount
    label="Width"
    {...limits}
    value={scale.count(extent(shape)[1])}
    onchange={(count) => stretch(1, count)}
  />
{/if}
