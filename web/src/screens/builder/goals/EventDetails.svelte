<!-- @component An event's name, when it happens, and its line of story. -->
<script lang="ts">
  import type { EventEntry } from '../../../api/types';
  import type { TableEditor } from '../editor.svelte';
  import NameField from '../NameField.svelte';
  import Condition from './Condition.svelte';
  import { write } from './writing';

  let { editor, nth, event }: { editor: TableEditor; nth: number; event: EventEntry } = $props();

  function change(to: Partial<EventEntry>, stroke: string) {
    editor.edit((file) => Object.assign(file.event?.[nth] ?? {}, to), stroke);
  }
</script>

<NameField
  {editor}
  key="event.{nth}"
  name={event.name ?? ''}
  onchange={(name) => change({ name: name || null }, 'name')}
/>
<div class="words">It happens once, when</div>
<Condition
  {editor}
  key="event.{nth}.when"
  condition={event.when}
  it="anyone"
  onchange={(made) =>
    write(editor, 0, (it) =>
      Object.assign(it.file.event?.[nth] ?? {}, { when: structuredClone(made(it)) }),
    )}
/>
<label class="field">
  <span>Line of story <small>(told to everyone)</small></span>
  <textarea
    rows="2"
    maxlength="300"
    bind:value={() => event.say ?? '', (say) => change({ say: say || null }, 'say')}></textarea>
</label>
