<!-- @component Says why what an address names could not be fetched. -->
<script lang="ts">
  import { refusalOf } from '../api/client';
  import ErrorScreen from '../widgets/ErrorScreen.svelte';

  let { error }: { error: unknown } = $props();
</script>

<ErrorScreen text={refusalOf(error).text} />
