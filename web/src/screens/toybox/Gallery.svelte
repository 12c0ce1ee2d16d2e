<!-- @component Toys to pick one from, by their portraits. -->
<script lang="ts">
  import Portrait from '../../table/Portrait.svelte';
  import { PLASTIC } from './shelves';

  type Props = {
    toys: { kind: string; label: string; picture: string }[];
    chosen?: string;
    onchoose: (kind: string) => void;
  };
  let { toys, chosen, onchoose }: Props = $props();
</script>

<div>
  {#each toys as { kind, label, picture } (kind)}
    <button aria-pressed={chosen ? kind === chosen : undefined} onclick={() => onchoose(kind)}>
      <Portrait kind={picture} look={PLASTIC} size={68} />{label}
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(5.8rem, 1fr));
    gap: 6px;
  }

  button {
    flex-direction: column;
    gap: 2px;
    justify-content: start;
    padding: 6px 0;
    font-size: 0.8rem;
    font-weight: 400;
    overflow-wrap: anywhere;
  }
</style>
