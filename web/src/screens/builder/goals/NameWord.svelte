<!-- @component Picks a side, unit, area, thing or event by name, or has a new one made. -->
<script lang="ts">
  import type { TableEditor } from '../editor.svelte';
  import { make, MOST } from './making';
  import { meantBy, type Sort } from './names';
  import Word from './Word.svelte';
  import { placeName } from './wording';
  import type { Maker } from './writing';

  type Props = {
    editor: TableEditor;
    label: string;
    sort: Sort;
    name: string | null | undefined;
    /** What it means to name nothing, where that is allowed. */
    none?: string;
    onchange: (name: Maker<string | undefined>) => void;
  };
  let { editor, label, sort, name, none, onchange }: Props = $props();

  const { cast, file } = $derived(editor);
  const meant = $derived(name ? meantBy(cast, sort, name) : undefined);
  const isGone = $derived(!!name && !meant);
  const makeable = $derived(sort === 'side' || sort === 'who' ? undefined : sort);
  const hasRoom = $derived(makeable && (file[makeable]?.length ?? 0) < MOST[makeable]);
  const choices = $derived([
    ...(isGone ? [{ id: 'gone', label: `${name} (gone)` }] : []),
    ...(none ? [{ id: 'none', label: none }] : []),
    ...cast[sort].map(({ key, name }) => ({
      id: key,
      label: key === name ? placeName(name) : name,
    })),
    ...(hasRoom ? [{ id: 'new', label: `a new ${sort}…` }] : []),
  ]);

  function choose(id: string) {
    if (id === 'new' && makeable) onchange((setting) => make(setting, makeable));
    else if (id !== 'gone') onchange(() => cast[sort].find(({ key }) => key === id)?.name);
  }
</script>

<Word
  {label}
  {choices}
  chosen={meant?.key ?? (isGone ? 'gone' : 'none')}
  faulty={isGone}
  onchoose={choose}
/>
