<!-- @component The table as toys, in three dimensions. Its children lie on the ground among them. -->
<script lang="ts">
  import { onMount, type Snippet, untrack } from 'svelte';
  import type { Battlefield, FigureId, Outline, Prop, Terrain } from '../../api/types';
  import type { Looks } from '../art/sides';
  import type { Camera } from '../camera.svelte';
  import { clamp } from '../geometry';
  import { type Man, onTable, shownRadius } from '../men';
  import { pace } from '../pace.svelte';
  import type { Upright } from '../relief';
  import { toyView } from '../toyView.svelte';
  import { Animations } from './animations';
  import { Castings } from './figures/castings';
  import { isGround } from './figures/props';
  import { CoverOutline } from './coverOutline';
  import { Frames, type Quality } from './quality';
  import { Landscape } from './scenery/landscape';
  import { Scenery } from './scenery/scenery';
  import { ToyRenderer } from './renderer';
  import { Troops } from './troops';

  type Props = {
    field: Battlefield;
    terrain: Terrain[];
    ruins: Terrain[];
    hexes: boolean;
    men: Man[];
    ghosts: Man[];
    /** The men who give way to their ghosts. */
    faded: FigureId[];
    /** The men who have been chosen. */
    picked: FigureId[];
    firing: FigureId[];
    props: Prop[];
    outline: Outline | null;
    looks: Looks;
    camera: Camera;
    children: Snippet;
  };
  let {
    terrain,
    ruins,
    hexes,
    men,
    ghosts,
    faded,
    picked,
    firing,
    props,
    outline,
    ...given
  }: Props = $props();

  /** Pixels a micrometre, at which one kind of man can be told from another. */
  const LEGIBLE = 0.0008;

  // A table is made afresh for each battle.
  const { field, looks, camera } = untrack(() => given);

  const castings = new Castings(looks);
  const animations = new Animations((milliseconds) => pace.of(milliseconds));
  const [scenery, troops, coverOutline] = [
    new Scenery(field),
    new Troops(castings),
    new CoverOutline(),
  ];
  const frames = $derived(new Frames(draw, toyView.plain));
  let ground: HTMLCanvasElement;
  let standing: HTMLCanvasElement;
  let renderer: ToyRenderer | undefined;

  let lastLand: Landscape | undefined;
  const plan = $derived(JSON.stringify([terrain, ruins]));
  const land = $derived.by(() => {
    void plan;
    return (lastLand = untrack(() => new Landscape(field, terrain, ruins, lastLand)));
  });

  /** As on the map, men are larger than life from afar, unless the rules measure them. */
  function sizeOf(man: Man) {
    if (man.statures) return 1;
    return Math.max(
      shownRadius(man, camera.scale) / man.radius,
      clamp(LEGIBLE / camera.scale, 1, 1.45),
    );
  }

  function statureOf(man: Man) {
    const { eye, tall } = castings.statureOf(man);
    return { eye, tall: tall * sizeOf(man) };
  }

  function uprights(): Upright[] {
    const figures = [...men.filter(onTable), ...ghosts].filter(
      ({ id }) => id !== camera.eyeView.figure,
    );
    const loose = props.filter(({ kind, carrier }) => carrier === null && !isGround(kind));
    return [
      ...figures.map((man) => ({
        at: man.at,
        tall: statureOf(man).tall,
        radius: 0.65 * man.radius,
      })),
      ...loose.map((prop) => ({ at: prop.at, tall: castings.heightOf(prop), radius: 9000 })),
    ];
  }

  function draw(quality: Quality): boolean {
    const { lens, width, height, eyeView } = camera;
    if (!renderer || width * height === 0) return false;
    const { cast, busy } = animations.at(performance.now());
    const { footingAt } = land;
    const viewer = eyeView.share > 0.9 ? eyeView.figure : null;
    const target = viewer === null || !outline ? undefined : men[outline.figure];

    scenery.lay(land, hexes);
    scenery.makeWay(
      [...cast.map(({ man }) => man.at), ...ghosts.map(({ at }) => at)],
      viewer !== null,
    );
    troops.arrange({ cast, ghosts, faded, props, viewer, sizeOf, footingAt }, lens, quality.fine);
    // The outline is what the firer sees, and nobody else.
    coverOutline.visible = target !== undefined && viewer !== null && picked.includes(viewer);
    if (target && outline)
      coverOutline.face(eyeView.eye.at, target.at, footingAt(target.at), outline);
    renderer.draw(lens, [width, height], quality);
    return busy;
  }

  onMount(() => {
    const fail = () => toyView.fail();
    try {
      renderer = new ToyRenderer(
        ground,
        standing,
        field.size,
        [scenery, troops, coverOutline],
        !toyView.plain,
      );
    } catch {
      return fail();
    }
    standing.addEventListener('webglcontextlost', fail);
    return () => {
      standing.removeEventListener('webglcontextlost', fail);
      renderer?.dispose();
    };
  });

  $effect.pre(() => {
    const { levels, floorAt, footingAt } = land;
    camera.relief = { levels, floorAt, footingAt, statureOf, uprights };
    return () => (camera.relief = null);
  });

  $effect(() => {
    const running = frames;
    return () => running.stop();
  });

  $effect(() => animations.watch(men, { picked, firing }, performance.now()));

  // Most changes to the page, such as a roll of the dice, leave the toys as they were.
  const scene = $derived(
    JSON.stringify([men, ghosts, faded, picked, firing, props, outline, hexes]),
  );
  $effect(() => {
    void [scene, land, camera.lens];
    frames.ask();
  });
</script>

<canvas bind:this={ground} aria-hidden="true"></canvas>
{@render given.children()}
<canvas bind:this={standing} aria-hidden="true"></canvas>

<style>
  canvas {
    position: absolute;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
</style>
