<!-- @component Who is at this battle. -->
<script lang="ts">
  import { hosting } from '../../api/together';
  import type { Battle } from '../../play/battle.svelte';
  import SeatsDialog from '../together/SeatsDialog.svelte';

  let { battle }: { battle: Battle } = $props();
</script>

<SeatsDialog
  sides={battle.field.sides}
  looks={battle.looks}
  attendance={battle.seat.update.attendance}
  isWatching={battle.seat.sides.length === 0}
  hasUmpire={battle.isReal}
  hosting={battle.seating.isHost ? hosting('games', battle.id) : null}
  onclose={() => (battle.inviting = false)}
/>
