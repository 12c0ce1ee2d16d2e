<!-- @component One row of a question: something that the real table must tell. -->
<script lang="ts">
  import { mdiMinus } from '@mdi/js';
  import type { Row, SideId } from '../../api/types';
  import type { Battle } from '../../play/battle.svelte';
  import Icon from '../../widgets/Icon.svelte';
  import Segments from '../../widgets/Segments.svelte';
  import Stepper from '../../widgets/Stepper.svelte';
  import Picture from './Picture.svelte';

  type Props = { battle: Battle; row: Row; side: SideId; value: number };
  let { battle, row, side, value = $bindable() }: Props = $props();

  const { label, picture, input } = $derived(row);
</script>

{#snippet named()}
  {#if picture}<Picture {battle} {picture} {side} />{/if}
  <span>{label}</span>
{/snippet}

{#if input.type === 'switch'}
  <label class={['button switch', { wide: !picture || label.length > 22, on: value === 1 }]}>
    {@render named()}
    <input type="checkbox" bind:checked={() => value === 1, (on) => (value = Number(on))} />
  </label>
{:else if input.type === 'heads'}
  <div class="heads" role="group" aria-label={label}>
    <button class={{ on: value > 0 }} onclick={() => (value = Math.min(value + 1, input.most))}>
      {@render named()}
    </button>
    {#if value > 0}
      <output>{value}</output>
      <button aria-label="Fewer" onclick={() => value--}><Icon path={mdiMinus} /></button>
    {/if}
  </div>
{:else}
  <div class="row wide">
    {@render named()}
    {#if input.type === 'pick' && input.choices.length <= 3}
      <Segments
        {label}
        choices={input.choices.map((label, id) => ({ id: `${id}`, label }))}
        chosen={`${value}`}
        onchoose={(id) => (value = Number(id))}
      />
    {:else if input.type === 'pick'}
      <select class="long" aria-label={label} bind:value>
        {#each input.choices as choice, place (place)}<option value={place}>{choice}</option>{/each}
      </select>
    {:else if input.most - input.least > 12}
      <select aria-label={label} bind:value>
        {#each { length: input.most - input.least + 1 }, more}
          <option value={input.least + more}>{input.least + more}</option>
        {/each}
      </select>
    {:else}
      <Stepper {label} least={input.least} full={value === input.most} bind:count={value} />
    {/if}
  </div>
{/if}

<style>
  span {
    flex: 1;
    min-width: 0;
  }

  .switch,
  .heads > :first-child {
    position: relative;
    flex: 1;
    gap: 8px;
    min-width: 0;
    padding: 3px 8px;
    text-align: left;
  }

  .on {
    border-color: #a87a12;
    background: var(--brass);
  }

  input {
    accent-color: var(--ink);
  }

  .switch:not(.wide) {
    min-height: 62px;

    input {
      position: absolute;
      top: 4px;
      right: 4px;
      width: 20px;
      height: 20px;
    }

    span {
      margin-top: 16px;
    }
  }

  .heads {
    position: relative;
    display: flex;
    gap: 2px;
    min-height: 52px;
    font-size: 0.9rem;

    &:has(output) span {
      font-size: 0.75rem;
    }

    > :last-child:not(:first-child) {
      padding: 0;
    }
  }

  output {
    position: absolute;
    top: 0;
    left: 0;
    min-width: 1.5em;
    border-radius: 10px 0;
    background: var(--ink);
    color: var(--paper);
    font-weight: 700;
    text-align: center;
    pointer-events: none;
  }

  .wide {
    grid-column: 1 / -1;
  }

  .row {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 8px;
    align-items: center;
    font-weight: 600;

    span {
      flex-basis: 6rem;
    }

    :global([role='radiogroup']) {
      flex: 1 1 auto;
    }
  }

  .long {
    width: 55%;
  }
</style>
