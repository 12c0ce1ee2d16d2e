<script lang="ts">
  let { path, size = 22 }: { path: string; size?: number } = $props();
</script>

<svg viewBox="0 0 24 24" width={size} height={size} aria-hidden="true">
  <path d={path} fill="currentColor" />
</svg>

<style>
  svg {
    flex: none;
  }
</style>
