<!-- @component How a goal stands, on one line. The count comes last, so it is cut short in the middle. -->
<script lang="ts">
  /** What comes `after` has only the room that is left. */
  let { text, after = '' }: { text: string; after?: string } = $props();

  const count = $derived(/( \S+){0,4}$/.exec(text)?.[0] ?? '');
</script>

<span class="line">
  <span>{text.slice(0, text.length - count.length)}</span><span class="count">{count}</span><span
    class="after"
  >
    {after}
  </span>
</span>

<style>
  .line {
    display: flex;
    min-width: 0;

    > span {
      padding-block: 0.15em;
      margin-block: -0.15em;
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: pre;
    }
  }

  .count {
    flex: none;
    max-width: 100%;
  }

  .after {
    flex: 1 1 0;
  }
</style>
