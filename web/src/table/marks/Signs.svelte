<!-- @component A small icon by a man, which says how he would fare. -->
<script lang="ts">
  import Icon from '../../widgets/Icon.svelte';
  import Pin from './Pin.svelte';
  import { SIGN, type Sign } from './signposts';
  import { TONE_ICONS } from './tones';

  let { signs }: { signs: Sign[] } = $props();
</script>

{#each signs as { figure, tone, at } (figure)}
  <Pin {at}>
    <span class={tone} data-sign={tone}><Icon path={TONE_ICONS[tone]} size={SIGN} /></span>
  </Pin>
{/each}

<style>
  span {
    display: flex;
    padding: 1px;
    border-radius: 50%;
    background: #fff;
    color: var(--ink);
    box-shadow: 0 1px 2px #0009;
  }

  .good {
    color: var(--go);
  }

  .warning {
    color: #b06a00;
  }

  .bad {
    color: var(--bad);
  }
</style>
