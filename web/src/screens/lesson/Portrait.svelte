<!-- @component The coach: an old sergeant, in the learner's colours. -->
<script lang="ts">
  import type { Look } from '../../table/art/sides';

  let { look }: { look: Look } = $props();
</script>

<svg viewBox="0 0 64 64" style={look.style} aria-hidden="true">
  <rect width="64" height="64" fill="var(--brass)" />
  <g stroke="#2b2117" stroke-width="1.6" stroke-linejoin="round" stroke-linecap="round">
    <path d="M8 66Q10 50 32 50Q54 50 56 66Z" fill="var(--plastic)" />
    <path d="M17 31a4 5 0 1 0 1 9M47 31a4 5 0 1 1-1 9" fill="#e3a877" />
    <path d="M17 24H47V38Q47 54 32 54Q17 54 17 38Z" fill="#efbd8e" />
    <path
      d="M9 28Q13 26 14 21Q16 6 32 6Q48 6 50 21Q51 26 55 28Q32 23 9 28Z"
      fill="var(--plastic)"
    />
    <path d="M20 17Q22 11 28 10" fill="none" stroke="var(--shine)" stroke-width="2.4" />
    <path d="M27 44Q32 52 37 44Z" fill="#8c2b1e" />
    <path d="M32 39Q24 37 19 42Q25 47 32 43Q39 47 45 42Q40 37 32 39Z" fill="#fff" />
    <path d="M25.5 31.5v1.5M38.5 31.5v1.5" stroke-width="3.4" />
    <ellipse cx="32" cy="37.5" rx="3.4" ry="2.7" fill="#e3946b" />
  </g>
</svg>

<style>
  svg {
    display: block;
    flex: none;
    width: var(--portrait, 64px);
    border-radius: 50%;
  }
</style>
