<!-- @component Turns reading aloud on and off, where the browser can speak. -->
<script lang="ts">
  import { mdiAccountVoice } from '@mdi/js';
  import { voice } from './voice.svelte';
  import Icon from './Icon.svelte';
</script>

{#if voice.able}
  <button aria-pressed={voice.wanted} onclick={() => (voice.wanted = !voice.wanted)}>
    <Icon path={mdiAccountVoice} size={20} /> Read to me
  </button>
{/if}
