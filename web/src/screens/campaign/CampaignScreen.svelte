<!-- @component A campaign, in the order of its rules: the last result, then purchases, then the next battle. -->
<script lang="ts">
  import { mdiAccountMultipleOutline } from '@mdi/js';
  import { untrack } from 'svelte';
  import type { Catalogue } from '../../api/types';
  import { HOME } from '../../route.svelte';
  import ActionBar from '../../widgets/ActionBar.svelte';
  import Icon from '../../widgets/Icon.svelte';
  import { points } from '../../widgets/points';
  import RuleLink from '../../widgets/RuleLink.svelte';
  import SeatsDialog from '../together/SeatsDialog.svelte';
  import Aftermath from './Aftermath.svelte';
  import ArmyBuilder from './ArmyBuilder.svelte';
  import type { Campaign } from './campaign.svelte';
  import TablePicker from './TablePicker.svelte';
  import Ledger from './Ledger.svelte';
  import Page from './Page.svelte';
  import RealToys from './RealToys.svelte';
  import ReportForm from './ReportForm.svelte';
  import Scoreboard from './Scoreboard.svelte';

  let { campaign, catalogue }: { campaign: Campaign; catalogue: Catalogue } = $props();

  const { view, problem } = $derived(campaign);
  const { stage, battles } = $derived(view);
  const busy = $derived(campaign.waiting > 0);
  const [begun, last] = $derived([battles.length, battles.at(-1)]);
  const address = $derived(campaign.addressOf(begun - 1));
  const suggested = $derived(stage.type === 'over' ? '' : stage.field);
  const [isUnderWay, isReal] = $derived([stage.type === 'battle', !last?.game]);

  /** Why the battle cannot be fought, or else a reminder: the shop may be scrolled out of sight. */
  const note = $derived.by(() => {
    if (campaign.line.dropped) return 'Connection lost. Trying again…';
    if (stage.type !== 'muster') return '';
    const shoppers = view.sides.filter(({ buys, wares }) => buys && wares.some((it) => it.can_add));
    const unspent = shoppers.map((it) => `${it.name} can spend or save ${points(it.savings)}.`);
    return stage.hindrance?.text ?? stage.forfeit ?? unspent.join(' ');
  });

  // Each of these goes back to its usual value when the campaign moves on.
  let field = $derived(suggested);
  let recalled = $derived(isUnderWay ? undefined : begun - 1);
  let reporting = $derived(isUnderWay && isReal && campaign.isHost);
  let inviting = $state(false);

  async function enterResult() {
    await campaign.catchUp();
    // It may have been fought to its end at another screen meanwhile.
    if (campaign.seat.is_decided) await campaign.settle(null);
    else reporting = true;
  }

  $effect(() => untrack(() => campaign.follow()));
</script>

<Page title={view.name} rulebook={view.rulebook} {busy}>
  {#snippet corner()}
    <button class="quiet" onclick={() => (inviting = true)}>
      <Icon path={mdiAccountMultipleOutline} />{campaign.isHost ? 'Invite' : 'Who is here'}
    </button>
  {/snippet}
  <Scoreboard {campaign} bind:recalled />
  {#if recalled !== undefined && !(reporting && recalled === begun - 1)}
    {#key recalled}
      <Aftermath {campaign} index={recalled} oncorrect={() => (reporting = true)} />
    {/key}
  {/if}
  {#if reporting && last}
    <ReportForm {campaign} battle={last} onclose={() => (reporting = false)} />
  {:else}
    <header>
      <h2>{stage.type === 'muster' ? `Buy for battle ${stage.battle}` : 'The armies'}</h2>
      <RuleLink rule={stage.type === 'muster' ? view.cites.buying : view.cites.winning} />
    </header>
    <div class="pair">
      {#each view.sides as army, side (side)}
        <ArmyBuilder {campaign} {army} {side} commanders={catalogue.commanders} />
      {/each}
    </div>
    {#if campaign.isHost}
      {const isOpen = $derived(stage.type === 'muster' ? !stage.forfeit : isUnderWay && isReal)}
      {#if isOpen}<TablePicker {catalogue} rulebook={view.rulebook} bind:field />{/if}
      <RealToys {campaign} {field} {isOpen} />
    {/if}
    <Ledger {campaign} />
    <ActionBar {problem} {note}>
      {#if stage.type === 'over'}
        <a class="button primary" href={HOME}>Home</a>
      {:else if !campaign.isHost}
        {#if stage.type === 'muster'}
          <p>The host starts battle {stage.battle} when everyone has bought.</p>
        {:else if address}
          <a class="button primary" href={address}>Go to battle {stage.battle}</a>
        {:else}
          <p>Battle {stage.battle} is fought with real figures. The host enters its result.</p>
        {/if}
      {:else if stage.type === 'battle'}
        <button onclick={enterResult}>Enter the result</button>
        {#if address}
          <a class="button primary" href={address}>Go to battle {stage.battle}</a>
        {:else}
          <button class="primary" onclick={() => campaign.begin(stage.battle, field)}>
            Fight it on the screen
          </button>
        {/if}
      {:else if stage.forfeit}
        <button class="primary" onclick={() => campaign.begin(stage.battle, null)}>Carry on</button>
      {:else}
        <button
          class="primary"
          disabled={stage.hindrance !== null}
          onclick={() => campaign.begin(stage.battle, field)}
        >
          Fight battle {stage.battle}
        </button>
      {/if}
    </ActionBar>
  {/if}
</Page>

{#if inviting}
  <SeatsDialog
    sides={view.sides}
    looks={campaign.looks}
    attendance={campaign.seat.attendance}
    isWatching={campaign.isHost}
    hosting={campaign.hosting}
    onclose={() => (inviting = false)}
  />
{/if}

<style>
  header {
    --ink-soft: var(--line);

    display: flex;
    align-items: center;
    margin-top: 8px;
  }

  p {
    flex: 1;
    font-weight: 600;
  }
</style>
