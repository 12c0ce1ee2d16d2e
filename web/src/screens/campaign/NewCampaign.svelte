<script lang="ts">
  import { refusalOf, server } from '../../api/client';
  import type { Catalogue, Charter, ScenarioCard } from '../../api/types';
  import { type CharterDraft, nextCharter } from '../../documents/charters';
  import { link } from '../../documents/link';
  import { builtIn } from '../../documents/scenarios.svelte';
  import { entriesFor, kindsIn, toyBoxes, toyBoxOf } from '../../documents/toyBoxes';
  import { campaignOf } from '../../route.svelte';
  import Emblem from '../../table/art/Emblem.svelte';
  import { looksOf } from '../../table/art/sides';
  import ActionBar from '../../widgets/ActionBar.svelte';
  import Check from '../../widgets/Check.svelte';
  import Commanders from '../../widgets/Commanders.svelte';
  import Segments from '../../widgets/Segments.svelte';
  import Option from '../choices/Option.svelte';
  import Options from '../choices/Options.svelte';
  import { Plan } from '../choices/plan.svelte';
  import Page from './Page.svelte';
  import ToysForSale from './ToysForSale.svelte';

  /** The `card` is of any of its fields, and supplies the rules. */
  let { catalogue, card }: { catalogue: Catalogue; card: ScenarioCard } = $props();

  const ALIGNMENTS = [
    { id: 'good', label: 'Good: casts light' },
    { id: 'dark', label: 'Dark: casts darkness' },
  ];

  const { commanders, campaign } = $derived(catalogue);
  const chief = $derived(card.rules.filter(({ key }) => campaign.chief_rules.includes(key)));
  const plan = $derived(new Plan(builtIn(card), commanders));
  let name = $state('The Border War');
  let fantasy = $state(false);
  let sides = $state([
    { name: 'Red Lion', dark: false },
    { name: 'Blue Falcon', dark: true },
  ]);
  const looks = $derived(looksOf(sides));
  let toys = $state.raw<string[]>();
  const box = $derived(toyBoxOf(card.field.rulebook));
  const extras = $derived(box?.cards.filter(({ origin }) => origin !== 'book') ?? []);
  const forSale = $derived(
    extras.map(({ kind }) => kind).filter((kind) => (toys ?? kindsIn(box?.owned)).includes(kind)),
  );
  let starting = $state(false);
  let problem = $state('');

  const form = {
    get content(): CharterDraft {
      return { name, fantasy, sides: $state.snapshot(sides), toys, choices: plan.content };
    },
    set content(draft: CharterDraft | undefined) {
      if (draft) ({ name, fantasy, sides, toys, choices: plan.content } = structuredClone(draft));
    },
  };
  $effect.pre(link(nextCharter, form));
  $effect(() => toyBoxes.watch());

  /** A ready-made toy is asked for as one that is like itself. */
  function troops() {
    const own = entriesFor(forSale, box?.troops);
    const readyMade = forSale.filter((kind) => own.every((it) => it.kind !== kind));
    return [...readyMade.map((kind) => ({ kind, like: kind })), ...own];
  }

  async function start(event: SubmitEvent) {
    event.preventDefault();
    const { rules, turn_limit } = plan.game;
    const side = (side: number) => ({
      name: sides[side]?.name ?? '',
      commander: plan.commanders[side] ?? '',
      dark: fantasy && sides[side]?.dark === true,
    });
    const charter: Charter = {
      name,
      sides: [side(0), side(1)],
      fantasy,
      rules,
      turn_limit,
      troop: troops(),
    };
    starting = true;
    try {
      location.replace(campaignOf((await server.startCampaign(charter)).id));
      nextCharter.content = undefined;
    } catch (error) {
      problem = refusalOf(error).text;
      starting = false;
    }
  }
</script>

<Page title="Start a campaign" rulebook={card.field.rulebook} busy={starting}>
  <form onsubmit={start}>
    <div class="pair">
      <section class="card">
        <input type="text" aria-label="The campaign's name" required bind:value={name} />
        <p>
          Buy an army with points, and lead it from battle to battle. Some of the fallen come back,
          and every battle pays for new recruits.
        </p>
        <div>
          {#each chief as option (option.key)}<Option {plan} {option} />{/each}
          <Check
            label="Heroes, wizards, knights and monsters may be bought"
            checked={fantasy}
            onchange={(on) => (fantasy = on)}
          />
          <ToysForSale
            toys={extras}
            chosen={forSale}
            look={looks(0)}
            onchange={(it) => (toys = it)}
          />
        </div>
      </section>
      <div class="sides">
        {#each sides as side, id (id)}
          <section class="card">
            <header>
              <Emblem look={looks(id)} kind={card.kinds[0]?.id} size={40} />
              <input
                type="text"
                aria-label="Side {id + 1}'s name"
                required
                bind:value={side.name}
              />
            </header>
            <Commanders side={side.name} {commanders} bind:chosen={plan.commanders[id]} />
            {#if fantasy}
              <Segments
                label="The magic of {side.name}"
                choices={ALIGNMENTS}
                chosen={side.dark ? 'dark' : 'good'}
                onchoose={(alignment) => (side.dark = alignment === 'dark')}
              />
            {/if}
          </section>
        {/each}
      </div>
    </div>
    <Options {plan} campaign />
    <ActionBar {problem}>
      <button class="primary" disabled={starting}>Raise the armies</button>
    </ActionBar>
  </form>
</Page>

<style>
  form,
  section,
  .sides {
    display: grid;
    grid-template-columns: 100%;
    gap: 12px;
  }

  header {
    display: flex;
    gap: 10px;
    align-items: center;
  }

  [type='text'] {
    width: 100%;
    font: 700 1.2rem var(--display);
  }
</style>
