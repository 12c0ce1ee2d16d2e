<!-- @component A shelf of toys, each with how many of it are owned. -->
<script lang="ts">
  import type { TroopCard } from '../../api/types';
  import { toyAt } from '../../route.svelte';
  import Portrait from '../../table/Portrait.svelte';
  import Stepper from '../../widgets/Stepper.svelte';
  import type { Counter } from './counter.svelte';
  import { PLASTIC } from './shelves';

  type Props = { game: string; title: string; about: string; cards: TroopCard[]; counter: Counter };
  let { game, title, about, cards, counter }: Props = $props();
</script>

<section aria-label={title}>
  <h2>{title}</h2>
  <p>{about}</p>
  <ul>
    {#each cards as { kind, label, picture } (kind)}
      <li class={['card', { owned: counter.of(kind) > 0 }]}>
        <a href={toyAt(game, 'show', kind)}>
          <Portrait kind={picture} look={PLASTIC} size={96} />
          <span>{label}</span>
        </a>
        <Stepper
          {label}
          typed
          bind:count={() => counter.of(kind), (count) => counter.set(kind, count)}
        />
      </li>
    {/each}
  </ul>
</section>

<style>
  p {
    margin-bottom: 8px;
    color: var(--line);
    font-size: 0.9rem;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8.8rem, 1fr));
    gap: 10px;
  }

  li {
    display: grid;
    grid-template: 1fr auto / 100%;
    justify-items: center;
    padding-bottom: 6px;
    border: 3px solid transparent;
  }

  .owned {
    border-color: var(--brass);
    background: #fff0bd;
  }

  a {
    display: grid;
    grid-template: auto 1fr / 100%;
    place-items: center;
    width: 100%;
    padding: 6px 6px 4px;
    border-radius: 11px;
    color: inherit;
    font: 700 1rem / 1.15 var(--display);
    text-align: center;
    text-decoration: none;
    overflow-wrap: anywhere;
  }
</style>
