<!-- @component A figure from the side, fitted to a box whose bottom left corner is the origin. -->
<script lang="ts">
  import { SYMBOLS } from './figures';
  import { fitted, SUNK } from './fitting';
  import { rod, shape, TRIM } from './parts';
  import Profile from './Profile.svelte';
  import { manWith, PROFILES } from './profiles';

  type Props = { kind: string; prone: boolean; width: number; height: number };
  let { kind, prone, width, height }: Props = $props();

  const symbol = $derived(SYMBOLS.get(kind));
  const { across, up, parts } = $derived.by(() => {
    if (symbol?.profile) return symbol.profile;
    if (prone) return PROFILES.prone;
    return symbol?.gear ? manWith(symbol.gear) : PROFILES.standing;
  });
  const dugIn = $derived(prone && symbol?.profile !== undefined);
  const shown = $derived(dugIn ? (1 - SUNK) * up : up);
  const fit = $derived(fitted(width / across, height / shown));
  const raised = $derived(height - fit.up * shown);

  const blocks = $derived.by(() => {
    const count = Math.min(Math.ceil((2 * raised) / width), 12);
    const high = raised / count;
    return Array.from({ length: count }, (_, nth) =>
      shape(`M${0.1 * width} ${-nth * high}h${0.8 * width}v${-high}h${-0.8 * width}Z`, TRIM),
    );
  });
  const sandbags = $derived.by(() => {
    const thick = Math.min(height / 4, width / 8);
    const long = width / 4;
    return [0, 1, 2, 3].map((nth) =>
      rod(`M${nth * long + thick / 2} ${-thick / 2}h${long - thick}`, '#dcc592', thick),
    );
  });
</script>

{#if raised > 0.5}<Profile parts={blocks} />{/if}
<svg
  x={(width - fit.across * across) / 2}
  y={-height}
  width={fit.across * across}
  height={fit.up * shown}
  viewBox="0 0 {across} {shown}"
  preserveAspectRatio="none"
  style:overflow={dugIn ? 'hidden' : 'visible'}
>
  <Profile {parts} />
</svg>
{#if dugIn}<Profile parts={sandbags} />{/if}
