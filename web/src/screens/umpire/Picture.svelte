<!-- @component A little picture of an answer: a figure, or how he stands. -->
<script lang="ts">
  import type { Picture, SideId, TerrainKind } from '../../api/types';
  import type { Battle } from '../../play/battle.svelte';
  import Emblem from '../../table/art/Emblem.svelte';
  import Profile from '../../table/art/Profile.svelte';
  import { PROFILES } from '../../table/art/profiles';

  /** `side` is the one that is asked, and the man in the picture is its enemy. */
  let { battle, picture, side }: { battle: Battle; picture: Picture; side: SideId } = $props();

  const teamOf = (it: SideId) => battle.field.sides[it]?.team;
  const enemy = $derived([...battle.field.sides.keys()].find((it) => teamOf(it) !== teamOf(side)));
  const [ours, theirs] = $derived([battle.looks(side), battle.looks(enemy ?? side)]);

  const bricks = (top: number) =>
    [0, 1, 2, 3, 4, 5, 6]
      .filter((row) => 100 - row * 14 > top)
      .map(
        (row) =>
          `M-40 ${100 - row * 14}H90` +
          (row % 2 ? 'M0 _M50 _' : 'M-25 _M25 _M75 _').replaceAll(
            '_',
            `${100 - row * 14}V${Math.max(86 - row * 14, top)}`,
          ),
      )
      .join('');
  const SHELTERS: Partial<Record<TerrainKind, { d: string; fill: string; sunk?: number }>> = {
    forest: {
      d: 'M-2 2L20 48H10L26 84H2V100H-8V84H-32L-16 48H-26ZM58 14L77 54H68L83 86H62V100H53V86H32L47 54H39Z',
      fill: '#2f7040',
    },
    fence: {
      d: 'M-40 62H90V71H-40ZM-40 82H90V91H-40ZM-16 100V54l5-7 5 7V100ZM20 100V54l5-7 5 7V100ZM56 100V54l5-7 5 7V100Z',
      fill: '#c99a5b',
    },
    ditch: { d: 'M-40 78Q-15 62 5 76T45 76T90 76V112H-40Z', fill: '#7b5634', sunk: 28 },
  };
</script>

{#snippet wall(top: number)}
  <path d="M-40 {top}H90V100H-40Z" fill="#b5623f" stroke="#4d2413" stroke-width="1.5" />
  <path d={bricks(top)} stroke="#f1d9bd" stroke-width="1.5" />
{/snippet}

{#if picture.type === 'figure'}
  {const man = $derived(battle.men[picture.figure])}
  {#if man}<Emblem
      look={battle.looks(man.side)}
      kind={man.kind}
      traits={man.traits}
      size={38}
    />{/if}
{:else if picture.type === 'meeting'}
  <svg viewBox="-30 -30 60 56" aria-hidden="true">
    <path d="M-30-30H30V26H-30Z" fill="#a9c48a" />
    <g stroke="#241708" stroke-linejoin="round">
      <path d="M-9-16H9L0 4Z" style={theirs.style} style:fill="var(--plastic)" />
      <path
        d="M-9 28H9L0 8Z"
        transform={picture.on_flank ? 'translate(0 -8) rotate(90)' : 'translate(0 -4)'}
        style={ours.style}
        style:fill="var(--plastic)"
      />
    </g>
  </svg>
{:else}
  {const shelter = $derived(picture.type === 'shelter' ? SHELTERS[picture.kind] : undefined)}
  <svg viewBox="-36 -6 122 114" style={theirs.style} aria-hidden="true">
    <path d="M-40 100H90V112H-40Z" fill="#739a52" />
    {#if picture.type === 'prone'}
      <g transform="translate(-24 48) scale(1.3)"><Profile parts={PROFILES.prone.parts} /></g>
    {:else}
      <g transform="translate(0 {shelter?.sunk ?? 0})">
        <Profile parts={PROFILES.standing.parts} />
      </g>
    {/if}
    {#if shelter}
      <path d={shelter.d} fill={shelter.fill} stroke="#241708" stroke-width="1.5" />
    {:else if picture.type === 'shelter'}
      {@render wall(44)}
    {:else if picture.type === 'hidden' && picture.share > 0}
      {@render wall(100 - 100 * picture.share)}
    {/if}
  </svg>
{/if}

<style>
  svg {
    flex: none;
    width: 52px;
    border-radius: 8px;
    background: #cfe6f2;
  }
</style>
