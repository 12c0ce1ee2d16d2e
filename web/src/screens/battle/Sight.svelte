<!-- @component The target as the firer sees him, with what is hidden shaded strip by strip. -->
<script lang="ts">
  import type { Outline } from '../../api/types';
  import type { Look } from '../../table/art/sides';
  import SideOn from '../../table/art/SideOn.svelte';

  type Props = { outline: Outline; kind: string; prone: boolean; look: Look };
  let { outline, kind, prone, look }: Props = $props();

  const id = $props.id();
  const fit = $derived(100 / Math.max(outline.width * 1.3, outline.height));
  const [width, height] = $derived([outline.width * fit, outline.height * fit]);
  const strip = $derived(width / outline.hidden.length);
  const skyline = $derived(
    outline.hidden.map((share, index) => `V${-share * height}H${(index + 1) * strip}`).join(''),
  );
</script>

<svg
  viewBox="-5 {-height - 4} {width + 10} {height + 10}"
  style:--share={(height + 10) / 110}
  style={look.style}
  role="img"
  aria-label={outline.caption}
>
  <pattern {id} width="5" height="5" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
    <path d="M0 0h5v5H0Z" fill="#2b2117b8" />
    <path d="M1 0v5" stroke="#fff6" />
  </pattern>
  <path d="M-5 0h{width + 10}v6H-5Z" fill="#739a52" />
  <rect
    y={-height}
    {width}
    {height}
    fill="#fff9"
    stroke="#66563f"
    stroke-width="0.7"
    stroke-dasharray="3 2"
  />
  <SideOn {kind} {prone} {width} {height} />
  <path d="M0 0{skyline}V0Z" fill="url(#{id})" />
</svg>

<style>
  svg {
    flex: none;
    height: calc(var(--share) * var(--sight, clamp(6rem, 15dvh, 9rem)));
    border-radius: 8px;
    background: #cfe6f2;
  }
</style>
