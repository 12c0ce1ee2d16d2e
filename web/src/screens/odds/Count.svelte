<!-- @component A whole number, which can be stepped or typed. -->
<script lang="ts">
  import { mdiMinus, mdiPlus } from '@mdi/js';
  import Icon from '../../widgets/Icon.svelte';

  type Props = { label: string; count: number; least: number; most: number; strong?: boolean };
  let { label, count = $bindable(), least, most, strong = false }: Props = $props();

  const step = (by: number) => (count = Math.min(Math.max(Math.round(count) + by, least), most));
</script>

<div role="group" aria-label={label}>
  <span class={{ strong }}>{label}</span>
  <button aria-label="Fewer" disabled={count <= least} onclick={() => step(-1)}>
    <Icon path={mdiMinus} />
  </button>
  <input
    type="number"
    inputmode="numeric"
    aria-label={label}
    min={least}
    max={most}
    bind:value={() => count, (typed: number | null) => typed !== null && (count = typed)}
    onfocus={(event) => event.currentTarget.select()}
  />
  <button aria-label="More" disabled={count >= most} onclick={() => step(1)}>
    <Icon path={mdiPlus} />
  </button>
</div>

<style>
  div {
    display: flex;
    align-items: center;
  }

  span {
    flex: 1;
    padding-right: 6px;
  }

  .strong {
    font-weight: 700;
  }

  button {
    padding: 0;
  }

  input[type='number'] {
    width: 3rem;
    padding: 0;
    border-color: transparent;
    background: none;
    font-weight: 700;
    text-align: center;
    appearance: textfield;
  }

  input::-webkit-inner-spin-button {
    display: none;
  }
</style>
