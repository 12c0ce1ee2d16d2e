<!-- @component Fetches a screen's code when it is first opened, so that a first battle does not wait for it. -->
<script lang="ts" generics="Screen">
  import type { Snippet } from 'svelte';
  import ErrorScreen from '../widgets/ErrorScreen.svelte';

  type Props = { code: Promise<{ default: Screen }>; children: Snippet<[Screen]> };
  let { code, children }: Props = $props();
</script>

{#await code then fetched}
  {@render children(fetched.default)}
{:catch}
  <!-- A browser remembers a failed import until the page is loaded again. -->
  <ErrorScreen text="This part of Tinwar did not load." onretry={() => location.reload()} />
{/await}
