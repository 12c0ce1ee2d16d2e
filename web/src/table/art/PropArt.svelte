<!-- @component A prop seen from the side, with its foot at the origin, about 30 high. -->
<script lang="ts">
  import type { Look } from './sides';

  let { kind, look }: { kind: string; look: Look | null } = $props();
</script>

<g style={look?.style} stroke="#2b1a0c" stroke-width="1.2" stroke-linejoin="round">
  {#if kind !== 'home'}<ellipse
      cx="2"
      cy="3"
      rx="11"
      ry="4.5"
      fill="#10200b55"
      stroke="none"
    />{/if}
  {#if kind === 'home'}
    <circle r="15" style:fill="var(--shine)" fill-opacity="0.75" />
    <circle
      r="12.5"
      fill="none"
      style:stroke="var(--deep)"
      stroke-width="2"
      stroke-dasharray="4 2.5"
    />
    <path d="M0-8L8 0H5.5V7H2V2H-2V7H-5.5V0H-8Z" style:fill="var(--plastic)" />
  {:else if kind === 'cone'}
    <path d="M-12 1L0-4L12 1L0 6Z" fill="#d9500f" />
    <path d="M-7.5 0L-2-23H2L7.5 0Q0 4.5-7.5 0Z" fill="#ff7a22" />
    <path d="M-5.2-7.5L-3.6-14.5Q0-13 3.6-14.5L5.2-7.5Q0-5-5.2-7.5Z" fill="#fff" stroke="none" />
  {:else if kind === 'flag'}
    <path d="M-1.2 2V-34h2.4V2Z" fill="#f3e6c8" />
    <path d="M1.2-33q6-3 12 0t12 0v16q-6 3-12 0t-12 0Z" style:fill="var(--plastic, #fff)" />
    <path d={look?.base} transform="translate(13 -25) scale(.42)" style:fill="var(--deep)" />
  {:else if kind === 'objective'}
    <ellipse rx="9" ry="4" fill="#ffd54a" />
    <path d="M-1.2 0V-16h2.4V0Z" fill="#f3e6c8" />
    <circle cy="-23" r="10.5" style:fill="var(--deep, #fffaf0)" />
    <path
      d="M0-32L2.4-26L8.6-25.8L3.8-21.8L5.3-15.7L0-19L-5.3-15.7L-3.8-21.8L-8.6-25.8L-2.4-26Z"
      fill="#ffc21f"
      stroke-width="0.8"
    />
  {:else if kind === 'treasure'}
    <path d="M-10-4L-8.5-13Q0-16 8.5-13L10-4Z" fill="#6b3d17" />
    <path d="M-9-3Q-7-9-3-8Q0-12 4-8Q8-9 9-3Z" fill="#ffd54a" stroke-width="0.8" />
    <path d="M-10.5-4H10.5L9.5 6H-9.5Z" fill="#a8642a" />
    <path d="M-7-4h2.4V6H-7ZM4.6-4H7V6H4.6ZM-2-4H2V1H-2Z" fill="#ffd54a" stroke-width="0.7" />
    <path d="M7-18l1 4l4 1l-4 1l-1 4l-1-4l-4-1l4-1Z" fill="#fff" stroke="none" />
  {:else}
    <path d="M-9-12H9V3H-9ZM-9-12L9 3M9-12L-9 3" style:fill="var(--plastic, #d2a66b)" />
  {/if}
</g>
