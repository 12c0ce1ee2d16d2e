<!-- @component Says why what an address names could not be fetched. -->
<script lang="ts">
  import { refusalOf } from '../api/client';
  import Trouble from '../widgets/Trouble.svelte';

  let { error }: { error: unknown } = $props();
</script>

<Trouble text={refusalOf(error).text} />
