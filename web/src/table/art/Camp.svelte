<!-- @component A side's pavilion and baggage, on ground that is 10 in radius. -->
<script lang="ts">
  import type { Look } from './sides';

  let { look, plundered }: { look: Look | null; plundered: boolean } = $props();
</script>

<g style={look?.style} stroke="#2b1a0c" stroke-width="0.35" stroke-linejoin="round">
  <circle r="10" fill="#cdb583" fill-opacity="0.75" stroke="none" />
  <circle r="9.7" fill="none" class="bound" stroke-width="0.6" stroke-dasharray="1.6 1" />
  <ellipse cx="1" cy="4.4" rx="7.5" ry="2.2" fill="#10200b44" stroke="none" />
  {#if plundered}
    <path d="M-1 2L3-7" stroke="#57391a" stroke-width="0.8" />
    <path d="M-8 4.5L-5 1L-1.4-2.6L1 1L5 .6L7.5 4.5Q0 6.4-8 4.5Z" class="cloth" />
    <path d="M-1.4-2.6L-4 5.2L-1 5.4ZM1 1L2.4 5.4L5 5Z" fill="#e9dfc6" />
    <path d="M3-7L6.6-3.6L4.4-3.8L4.6-2L1.8-4.4Z" class="cloth" />
  {:else}
    <path d="M0-8V-13" />
    <path d="M0-13L5-11.8L0-10.4Z" class="cloth" />
    <path d="M-5.4-2.4L-6.2 4Q0 6 6.2 4L5.4-2.4Z" fill="#fffaf0" />
    <path d="M-4-2L-4.6 4.4L-2.8 4.8L-2.4-2ZM4-2L4.6 4.4L2.8 4.8L2.4-2Z" class="cloth" />
    <path d="M0-1Q-.4 3-2 4.9H2Q.4 3 0-1Z" fill="#3a2712" />
    <path d="M0-9Q-2-4.6-6.4-2.4Q0 0 6.4-2.4Q2-4.6 0-9Z" class="cloth" />
    <path d="M0-9Q-.6-4.6-2.2-1.3H2.2Q.6-4.6 0-9Z" fill="#fffaf0" />
    <path d={look?.base} transform="translate(0 -3) scale(.11)" style:fill="var(--deep)" />
    <path d="M3.6 4.4h3.6v2.8H3.6ZM3.6 5.4h3.6" fill="#c8914f" />
    <circle cx="-5" cy="5.8" r="1.5" fill="#e0c48c" />
  {/if}
</g>

<style>
  .bound {
    stroke: var(--deep);
  }

  .cloth {
    fill: var(--plastic);
  }
</style>
