<!-- @component All that is written over the table. Each sort finds room round those that matter more. -->
<script lang="ts">
  import type { Battlefield, FigureId, Mark, Point, Terrain, UnitId } from '../../api/types';
  import type { Looks } from '../art/sides';
  import type { Camera } from '../camera.svelte';
  import { plus } from '../geometry';
  import { type Man, onTable } from '../men';
  import type { NamedThing } from '../places';
  import Heights from './Heights.svelte';
  import { labelsOf } from './labels';
  import Labels from './Labels.svelte';
  import { lettersOf } from './letters';
  import ManTags from './ManTags.svelte';
  import { nameplatesOf } from './nameplates';
  import Nameplates from './Nameplates.svelte';
  import { bodyOf, bordersOf, type PixelBox, square, worth } from './room';
  import { SIGN, signsOf } from './signposts';
  import Signs from './Signs.svelte';
  import { arrange, tagsOf } from './tags';
  import UnitTags from './UnitTags.svelte';

  type Props = {
    field: Battlefield;
    terrain: Terrain[];
    men: Man[];
    /** Where props and ghosts stand. */
    spots: Point[];
    things: NamedThing[];
    grips: PixelBox[];
    marks: Mark[];
    named: UnitId[];
    ready: FigureId[];
    chosen: UnitId | null;
    looks: Looks;
    camera: Camera;
  };
  let {
    field,
    terrain,
    men,
    spots,
    things,
    grips,
    marks,
    named,
    ready,
    chosen,
    looks,
    camera,
  }: Props = $props();

  const bodies = $derived(men.filter(onTable).map((man) => bodyOf(man, camera)));
  const signs = $derived(signsOf(marks, men, camera));
  const signposts = $derived(signs.map(({ at }) => square(at, SIGN)));
  const letters = $derived(lettersOf(men, marks, ready, [...bodies, ...signposts], camera));
  const standing = $derived(spots.map((at) => square(plus(camera.toScreen(at), [0, -10]), 28)));
  const fixed = $derived([
    ...worth(1, [...bodies, ...letters]),
    ...worth(2, signposts),
    ...worth(4, [...standing, ...grips]),
    ...worth(8, bordersOf(camera)),
  ]);
  const unplaced = $derived(tagsOf(field, men, marks, named, chosen));
  const tags = $derived(arrange(unplaced, bodies, fixed, camera));
  const labels = $derived(labelsOf(marks, [...fixed, ...worth(8, tags)], camera));
  const plates = $derived(
    nameplatesOf(field.areas, things, [...fixed, ...worth(8, [...tags, ...labels])], camera),
  );
</script>

{#if field.has_heights && !camera.slanted}
  <Heights
    {terrain}
    measure={field.measure}
    others={[...bodies, ...letters, ...standing, ...grips, ...tags, ...labels, ...plates]}
    {camera}
  />
{/if}
<Nameplates {plates} />
<UnitTags {tags} {named} {chosen} {looks} />
<ManTags {letters} {ready} {looks} />
<Signs {signs} />
<Labels {labels} {marks} {looks} {camera} />
