<!-- @component The first of some wordings that fits on one line, in smaller letters if it must. -->
<script lang="ts" module>
  const ruler = document.createElement('canvas').getContext('2d');
</script>

<script lang="ts">
  /** If none fits in `width` pixels, the last is given two lines. */
  let { wordings, width }: { wordings: string[]; width: number } = $props();

  /** The least share of their usual size that the letters shrink to. */
  const LEAST = 0.8;
  let span = $state<HTMLElement>();

  const { text, scale } = $derived.by(() => {
    if (!ruler || !span?.parentElement) return { text: wordings[0], scale: 1 };
    const { fontWeight, fontSize, fontFamily } = getComputedStyle(span.parentElement);
    ruler.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    const scaleOf = (text = '') => Math.min((0.96 * width) / ruler.measureText(text).width, 1);
    const text = wordings.find((it) => scaleOf(it) >= LEAST) ?? wordings.at(-1);
    return { text, scale: Math.max(scaleOf(text), LEAST) };
  });
</script>

<span bind:this={span} style:font-size="{scale}em">{text}</span>
