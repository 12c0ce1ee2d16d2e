<!-- @component The ways in to everything that is not a single battle. -->
<script lang="ts">
  import {
    mdiChartBar,
    mdiDiceMultiple,
    mdiFlagVariant,
    mdiPencilRuler,
    mdiScaleBalance,
  } from '@mdi/js';
  import { builderOf, LAB, NEW_CAMPAIGN, oddsOf } from '../../route.svelte';
  import Icon from '../../widgets/Icon.svelte';
  import HomeSection from './HomeSection.svelte';

  const [GREEN, RED, BLUE] = ['#3f6630', '#7a1712', '#15356f'];
  const DOORS = [
    {
      href: builderOf('new'),
      icon: mdiPencilRuler,
      colour: GREEN,
      title: 'Build a table',
      text: 'Lay out your own battle, or trace a photo of your real table.',
    },
    {
      href: builderOf('surprise'),
      icon: mdiDiceMultiple,
      colour: GREEN,
      title: 'Surprise me',
      text: 'A fresh, fair table for any game and the toys that you have.',
    },
    {
      href: NEW_CAMPAIGN,
      icon: mdiFlagVariant,
      colour: RED,
      title: 'Start a campaign',
      text: 'Buy a Ringmail army, and lead it from battle to battle.',
    },
    {
      href: oddsOf(),
      icon: mdiChartBar,
      colour: BLUE,
      title: 'The odds',
      text: 'Shoot or charge? See the exact chances of each.',
    },
    {
      href: LAB,
      icon: mdiScaleBalance,
      colour: BLUE,
      title: 'The lab',
      text: 'Is a battle or a house rule fair? Have it fought a thousand times.',
    },
  ];
</script>

<HomeSection title="More to do">
  <ul>
    {#each DOORS as { href, icon, colour, title, text } (href)}
      <li>
        <a class="card" {href}>
          <span style:background={colour}><Icon path={icon} size={38} /></span>
          <div>
            <h3>{title}</h3>
            <p>{text}</p>
          </div>
        </a>
      </li>
    {/each}
  </ul>
</HomeSection>

<style>
  ul {
    display: grid;
    grid-template-columns: var(--wide-columns);
    gap: 10px var(--gap);
  }

  a {
    display: grid;
    grid-template-columns: 4.5rem 1fr;
    height: 100%;
    overflow: hidden;
    border: 3px solid var(--paper);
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
    padding: 8px 6px 8px 12px;
  }

  h3 {
    font-size: 1.1rem;
  }

  p {
    margin-top: 2px;
    font-size: 0.9rem;
  }
</style>
