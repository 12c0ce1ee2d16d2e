<script lang="ts">
  import { mdiMenu } from '@mdi/js';
  import type { Battle } from '../../play/battle.svelte';
  import Icon from '../../widgets/Icon.svelte';
  import Menu from './Menu.svelte';

  /** The menu leads home too, on a screen that has no room for a button of its own. */
  let { battle, withHome = false }: { battle: Battle; withHome?: boolean } = $props();

  let isOpen = $state(false);
</script>

<button class="quiet" aria-label="Menu" onclick={() => (isOpen = true)}>
  <Icon path={mdiMenu} />
</button>

{#if isOpen}<Menu {battle} {withHome} onclose={() => (isOpen = false)} />{/if}
