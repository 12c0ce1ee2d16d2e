<script lang="ts">
  import { mdiDiceMultipleOutline, mdiGavel, mdiScaleBalance } from '@mdi/js';
  import { LAB, oddsOf, umpireOf } from '../../route.svelte';
  import ToolBox from './ToolBox.svelte';
</script>

<div>
  <ToolBox href={umpireOf(null)} icon={mdiGavel} title="Umpire real toys">
    Play on the floor with your own soldiers and dice. Tinwar keeps the turn, and does the sums.
  </ToolBox>
  <ToolBox href={oddsOf()} icon={mdiDiceMultipleOutline} title="The odds">
    How likely is that shot? Is it better to charge? See the exact chances, and compare two plans.
  </ToolBox>
  <ToolBox href={LAB} icon={mdiScaleBalance} title="The lab">
    Is a battle fair? What does a house rule do? Have the computer fight it a thousand times.
  </ToolBox>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
    gap: 10px 32px;
  }
</style>
