<!-- @component How many lives a figure has left, if it has several. -->
<script lang="ts">
  import { mdiHeart } from '@mdi/js';
  import { livesLeft, type Man } from '../men';

  let { man }: { man: Man } = $props();

  const left = $derived(livesLeft(man));
</script>

{#if left !== null}
  <span class={{ hurt: left < man.lives }} data-lives={left}>
    <svg viewBox="0 0 24 24" aria-hidden="true"><path d={mdiHeart} /></svg>{left}
  </span>
{/if}

<style>
  span {
    display: inline-flex;
    align-items: center;
    padding: 0 0.3em 0 0.15em;
    border-radius: 1em;
    background: var(--ivory);
    color: var(--ink);
    font-size: var(--lives-size, 11.5px);
    font-weight: 700;
    line-height: 1.2;
    box-shadow: 0 0 0 1px #7a1712;
  }

  svg {
    width: 1em;
    height: 1em;
    fill: #d81e12;
  }

  .hurt {
    background: var(--bad);
    color: #fff;
  }

  .hurt svg {
    fill: currentColor;
  }
</style>
