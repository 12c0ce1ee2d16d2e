<script lang="ts">
  import { mdiScaleBalance } from '@mdi/js';
  import { LAB } from '../../route.svelte';
  import Icon from '../../widgets/Icon.svelte';
</script>

<a class="card" href={LAB}>
  <span><Icon path={mdiScaleBalance} size={44} /></span>
  <div>
    <h3>The lab</h3>
    <p>Is a battle fair? What does a house rule do? Have the computer fight it a thousand times.</p>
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
    background: #15356f;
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
