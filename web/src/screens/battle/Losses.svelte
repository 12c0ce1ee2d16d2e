<!-- @component A side's losses, against the number that beats it. -->
<script lang="ts">
  import type { Look } from '../../table/art/sides';

  /** With many sides there is room only for a `brief` one. */
  type Props = { lost: number; beatenAt: number; brief: boolean; look: Look };
  let { lost, beatenAt, brief, look }: Props = $props();
</script>

<span class="losses" style={look.style}>
  {#if brief}
    {const words = $derived(`lost ${lost}, beaten at ${beatenAt}`)}
    <span role="img" aria-label={words} title={words}><b>{lost}</b>/{beatenAt}</span>
  {:else}
    <span>lost <b>{lost}</b>, beaten at {beatenAt}</span>
    <span class="bar"><span style:width="{100 * Math.min(lost / beatenAt, 1)}%"></span></span>
  {/if}
</span>

<style>
  .losses {
    display: inline-grid;
    gap: 1px;
    font-size: clamp(0.68rem, 1.1vw, 0.85rem);
    line-height: 1.1;
    white-space: nowrap;
  }

  .bar {
    display: flex;
    height: 6px;
    overflow: hidden;
    border: 1px solid;
    border-radius: 4px;
  }

  .bar span {
    background: var(--plastic);
  }
</style>
