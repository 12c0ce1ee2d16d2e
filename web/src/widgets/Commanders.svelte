<!-- @component Who commands a side: a person, or the computer at one of its levels. -->
<script lang="ts">
  import { mdiAccount, mdiRobotOutline } from '@mdi/js';
  import { PERSON } from '../api/commanders';
  import type { Commander } from '../api/types';
  import Segments from './Segments.svelte';

  type Props = { side?: string; commanders: Commander[]; chosen?: string };
  let { side, commanders, chosen = $bindable() }: Props = $props();

  const choices = $derived(
    commanders.map((it) => ({ ...it, icon: it.id === PERSON ? mdiAccount : mdiRobotOutline })),
  );
</script>

<div>
  <Segments
    label="Who commands {side}"
    {choices}
    chosen={chosen ?? ''}
    onchoose={(id) => (chosen = id)}
  />
  <small>{commanders.find(({ id }) => id === chosen)?.detail}</small>
</div>
