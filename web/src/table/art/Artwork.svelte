<!-- @component Drawings and textures that every table on the page refers to by id. -->
<script lang="ts">
  import { circle } from '../svg';
  import { DRAWINGS } from './figures';

  const INK = '#15130d';
  const TILE = 'userSpaceOnUse';
  const CROWN = [0, 1, 2, 3, 4, 5, 6]
    .map((lobe) => circle(6.2 * Math.cos(lobe * 0.9), 6.2 * Math.sin(lobe * 0.9), 3.9))
    .join('')
    .concat(circle(0, 0, 6));
</script>

<svg aria-hidden="true">
  <defs>
    {#each DRAWINGS as [id, parts] (id)}
      <g {id} stroke-linecap="round" stroke-linejoin="round">
        {#each parts as { d, paint, width }, index (index)}
          {#if width}
            <path
              {d}
              fill="none"
              stroke={INK}
              style:stroke-width="calc({width}px + 1.1px * var(--fine, 1))"
            />
            <path {d} fill="none" style:stroke={paint} stroke-width={width} />
          {:else}
            <path
              {d}
              style:fill={paint}
              stroke={INK}
              style:stroke-width="calc(0.55px * var(--fine, 1))"
            />
          {/if}
        {/each}
      </g>
    {/each}

    <g id="tree">
      <circle cx="1.6" cy="2.2" r="9.8" fill="#10260f" opacity="0.3" />
      <path d={CROWN} fill="currentColor" />
      <path d={CROWN} fill="#dff5a0" opacity="0.17" transform="translate(-1 -1.3) scale(.7)" />
      <path d={CROWN} fill="#eaffb5" opacity="0.2" transform="translate(-2 -2.6) scale(.36)" />
    </g>

    <g id="boulder" stroke-linejoin="round">
      <path
        d="M-9-3L-4-9L5-8L10-1L6 8L-5 9Z"
        fill="currentColor"
        stroke="#4a4b4f"
        stroke-width="0.6"
      />
      <path d="M-9-3L-4-9L5-8L3-3L-4 1Z" fill="#fff" opacity="0.3" />
      <path d="M10-1L6 8L-5 9L3 3Z" fill="#000" opacity="0.22" />
    </g>

    <g id="rubble">
      <use href="#boulder" transform="translate(-3 -3) scale(.42)" />
      <use href="#boulder" transform="translate(5 2) rotate(70) scale(.28)" />
      <use href="#boulder" transform="translate(-2 6) rotate(-40) scale(.2)" />
    </g>

    <radialGradient id="lamplight" r="0.75">
      <stop offset="0" stop-color="#93b368" />
      <stop offset="1" stop-color="#739a52" />
    </radialGradient>
    <pattern id="felt" width="170" height="150" patternUnits={TILE}>
      <path
        d="M20 30l-3-6m5 6v-8m2 8l3-6M112 62l-3-6m5 6v-8m2 8l3-6M62 122l-3-6m5 6v-8m2 8l3-6"
        stroke="#476f33"
        stroke-width="1.2"
        stroke-linecap="round"
        opacity="0.35"
      />
      <path
        d="M70 18h.1M148 24h.1M44 76h.1M138 128h.1M96 98h.1M12 112h.1M158 88h.1"
        stroke="#e7f2b8"
        stroke-width="2.6"
        stroke-linecap="round"
        opacity="0.35"
      />
    </pattern>
    <pattern id="ripples" width="70" height="48" patternUnits={TILE}>
      <path
        d="M4 12q6-6 12 0t12 0M38 36q6-6 12 0t12 0"
        fill="none"
        stroke="#e3f6ff"
        stroke-width="1.8"
        stroke-linecap="round"
        opacity="0.6"
      />
    </pattern>
    <pattern id="gravel" width="53" height="47" patternUnits={TILE}>
      <path
        d="M8 9h1M33 5h.1M22 25h.1M45 29h1.5M11 39h.1M35 42h.1"
        stroke="#5a4020"
        stroke-width="2.2"
        stroke-linecap="round"
        opacity="0.28"
      />
    </pattern>
    <pattern id="stones" width="18" height="34" patternUnits={TILE}>
      <g stroke="#5d5b55" stroke-width="1.2">
        <rect width="9" height="19" rx="3" fill="#c9c6ba" />
        <rect y="19" width="9" height="15" rx="3" fill="#aeaca3" />
        <rect x="9" y="-8" width="9" height="17" rx="3" fill="#b9b4a6" />
        <rect x="9" y="9" width="9" height="17" rx="3" fill="#d8d5ca" />
        <rect x="9" y="26" width="9" height="17" rx="3" fill="#b9b4a6" />
      </g>
    </pattern>
    <pattern id="planks" width="60" height="24" patternUnits={TILE}>
      <path d="M0 0h60v12H0z" fill="#d2a66b" />
      <path d="M0 12h60v12H0z" fill="#c39558" />
      <path d="M0 .6h60M0 12.6h60" stroke="#7b5428" stroke-width="1.2" />
    </pattern>
    <pattern id="tiles" width="9" height="9" patternUnits={TILE}>
      <path d="M0 .5h9M.5 0v9" stroke="#4a160b" stroke-width="0.8" opacity="0.3" />
    </pattern>

    <!-- Only light and shade, so that it suits a brick of any colour. -->
    <g id="stud">
      <path d="M-4.2 4.2A6 6 0 0 0 4.2-4.2L5.7-2.4A6 6 0 0 1-2.7 6Z" fill="#0006" />
      <circle r="6" fill="#fff3" stroke="#0005" stroke-width="0.6" />
      <path d="M-4.6 1A4.7 4.7 0 0 1 1-4.6" fill="none" stroke="#fffa" stroke-linecap="round" />
    </g>
  </defs>
</svg>

<style>
  /* Browsers do not paint patterns from an SVG that is `display: none`. */
  svg {
    position: absolute;
    width: 0;
    height: 0;
  }
</style>
