<!-- @component Where the toys stand, and whose dice are rolled. -->
<script lang="ts">
  import type { Play } from '../../api/types';
  import Segments from '../../widgets/Segments.svelte';

  let { play, onchoose }: { play: Play; onchoose: (play: Play) => void } = $props();

  const PLAYS: { id: Play; label: string; detail: string }[] = [
    { id: 'screen', label: 'On the screen', detail: 'Tinwar has the toys, and rolls the dice.' },
    {
      id: 'real-dice',
      label: 'With real dice',
      detail: 'The toys are on the screen. You roll your own dice, and tap in what they show.',
    },
    {
      id: 'real-table',
      label: 'Real toys',
      detail: 'You move your own toys. Tinwar keeps the turn, does the sums, and can take a side.',
    },
  ];
</script>

<div>
  <Segments
    label="Where it is played"
    choices={PLAYS}
    chosen={play}
    onchoose={(id) => onchoose(id as Play)}
  />
  <small>{PLAYS.find(({ id }) => id === play)?.detail}</small>
</div>
