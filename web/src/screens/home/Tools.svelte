<script lang="ts">
  import { mdiDiceMultipleOutline, mdiScaleBalance } from '@mdi/js';
  import { LAB, oddsOf } from '../../route.svelte';
  import ToolBox from './ToolBox.svelte';
</script>

<div>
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
