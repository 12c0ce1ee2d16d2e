<!-- @component The way in to something that is not a single battle. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../../widgets/Icon.svelte';

  type Props = { href: string; icon: string; title: string; colour?: string; children: Snippet };
  let { href, icon, title, colour = '#15356f', children }: Props = $props();
</script>

<a class="card" {href}>
  <span style:background={colour}><Icon path={icon} size={44} /></span>
  <div>
    <h3>{title}</h3>
    <p>{@render children()}</p>
  </div>
</a>

<style>
  a {
    display: grid;
    grid-template-columns: 5.5rem 1fr;
    overflow: hidden;
    border: 4px solid var(--paper);
    text-decoration: none;
  }

  a:hover {
    border-color: var(--brass);
  }

  span {
    display: grid;
    place-items: center;
    color: var(--brass);
  }

  div {
    padding: 10px 6px 10px 12px;
  }

  p {
    margin-top: 3px;
    font-size: 0.9rem;
  }
</style>
