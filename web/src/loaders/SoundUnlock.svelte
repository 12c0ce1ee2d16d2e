<!-- @component A phone lets a page make sounds, or speak, only once it has done so during a tap. -->
<script lang="ts">
  import { sound } from '../play/sound.svelte';
  import { voice } from '../widgets/voice.svelte';

  function wake() {
    sound.wake();
    voice.wake();
  }
</script>

<!-- On iOS a tap that is not on a button makes no click. -->
<svelte:window onclickcapture={wake} ontouchendcapture={wake} onkeydowncapture={wake} />
