<!-- @component Home, on a device that is not the host's: the games that it has been invited to. -->
<script lang="ts">
  import { mdiClose, mdiQrcodeScan } from '@mdi/js';
  import { links } from '../../play/links';
  import { oddsOf } from '../../route.svelte';
  import Icon from '../../widgets/Icon.svelte';
  import { listed } from '../../widgets/words';
  import Masthead from './Masthead.svelte';

  let known = $state.raw(links.all());

  function forget(address: string) {
    links.forget(address);
    known = links.all();
  }
</script>

<svelte:head><title>Tinwar</title></svelte:head>

<main>
  <Masthead />
  {#if known.length > 0}
    <h2>Your seats</h2>
    <ul>
      {#each known as { address, name, sides } (address)}
        <li class="card">
          <a href={address}>
            <h3>{name}</h3>
            {sides.length > 0 ? `You command ${listed(sides)}` : 'You are watching'}
          </a>
          <button class="quiet" aria-label="Forget {name}" onclick={() => forget(address)}>
            <Icon path={mdiClose} />
          </button>
        </li>
      {/each}
    </ul>
  {/if}
  <section class="card">
    <Icon path={mdiQrcodeScan} size={56} />
    <p>
      To join a battle, ask the host to press <strong>Invite</strong>, and point your camera at the
      code.
      <small>If you are the host, open the link that Tinwar printed when it started.</small>
    </p>
  </section>
  <a class="button" href={oddsOf()}>Work out the odds</a>
</main>

<style>
  main,
  ul {
    display: grid;
    grid-template-columns: 100%;
    gap: 12px;
  }

  main {
    gap: 20px;
    max-width: 44rem;
    margin: auto;
    padding: 16px;
  }

  li,
  section {
    display: flex;
    gap: 16px;
    align-items: center;
    padding: 0 6px 0 16px;
  }

  section {
    padding: 16px;
  }

  li a {
    flex: 1;
    padding: 12px 0;
    color: inherit;
    text-decoration: none;
    overflow-wrap: anywhere;
  }

  small {
    display: block;
    margin-top: 6px;
  }
</style>
