<!-- @component An area's name, shape and size, or a thing's name and look. -->
<script lang="ts">
  import type { AreaEntry, ThingEntry } from '../../../api/types';
  import Segments from '../../../widgets/Segments.svelte';
  import { capitalised } from '../../../widgets/words';
  import type { TableEditor } from '../editor.svelte';
  import Measurements from '../Measurements.svelte';
  import NameField from '../NameField.svelte';
  import type { Thing } from '../things';
  import { lookOf, LOOKS, recast } from './places';

  let { editor, thing }: { editor: TableEditor; thing: Thing } = $props();

  const { key, name, shape } = $derived(thing);
  const list = $derived(thing.sort === 'area' ? 'area' : 'thing');
  const nth = $derived(Number(key.split('.')[1]));
  const SHAPES = [
    { id: 'disc', label: 'Circle' },
    { id: 'polygon', label: 'Outline' },
    { id: 'strip', label: 'Line' },
  ];
  const SHAPELESS = { polygon: null, line: null, width: null, at: null, radius: null };

  function change(
    alter: (entry: AreaEntry & Partial<Pick<ThingEntry, 'look'>>) => void,
    stroke?: string,
  ) {
    editor.edit((file) => file[list]?.[nth] && alter(file[list][nth]), stroke);
  }

  function reshape(type: string) {
    editor.reshaping = false;
    change((area) => Object.assign(area, SHAPELESS, recast(name, shape, type, editor.scale)));
  }
</script>

<NameField {editor} {key} {name} onchange={(name) => change((it) => (it.name = name), 'name')} />
{#if list === 'area'}
  <Segments label="Shape" choices={SHAPES} chosen={shape.type} onchoose={reshape} />
  <div class="row"><Measurements {editor} {shape} {change} /></div>
{:else}
  <Segments
    label="Look"
    choices={LOOKS.map((id) => ({ id, label: capitalised(id) }))}
    chosen={lookOf(editor.file.thing?.[nth]?.look)}
    onchoose={(look) => change((it) => (it.look = look))}
  />
{/if}
