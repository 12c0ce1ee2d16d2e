<!-- @component What is wanted only now and then: speed, sound, the key, the rules and conceding. -->
<script lang="ts">
  import { printers } from '../../api/print';
  import type { SideId } from '../../api/types';
  import type { Battle } from '../../play/battle.svelte';
  import { mat } from '../../play/mat.svelte';
  import { sound } from '../../play/sound.svelte';
  import { HOME } from '../../route.svelte';
  import { pace, SPEEDS } from '../../table/pace.svelte';
  import { toyView } from '../../table/toyView.svelte';
  import Dialog from '../../widgets/Dialog.svelte';
  import ReadToMe from '../../widgets/ReadToMe.svelte';
  import { rulePage } from '../../widgets/rules.svelte';
  import Segments from '../../widgets/Segments.svelte';
  import PrintButton from '../print/PrintButton.svelte';
  import { sums } from '../dice/sums.svelte';
  import Legend from './Legend.svelte';
  import SavedPosition from './SavedPosition.svelte';
  import Tally from './Tally.svelte';

  type Props = { battle: Battle; withHome: boolean; onclose: () => void };
  let { battle, withHome, onclose }: Props = $props();

  let conceding = $state<SideId>();
  let isSaving = $state(false);
  const printer = $derived(
    battle.confidant ? printers.seat(battle.confidant.token) : printers.onlookers(battle.id),
  );
</script>

{#if conceding !== undefined}
  {const side = $derived(conceding)}
  <Dialog title="Concede the battle?" {onclose}>
    <p>{battle.nameOf(side)} will lose.</p>
    <div class="buttons">
      <button onclick={onclose}>Fight on</button>
      <button
        class="danger"
        onclick={() => {
          battle.concede(side);
          onclose();
        }}
      >
        Concede
      </button>
    </div>
  </Dialog>
{:else if isSaving}
  <SavedPosition game={battle.id} {onclose} />
{:else}
  <Dialog title={battle.field.name} {onclose}>
    <div class="buttons">
      {#if withHome}<a class="button" href={HOME}>Home</a>{/if}
      <button onclick={() => (rulePage.openAt = '')}>Read the rules</button>
      <button
        onclick={() => {
          battle.inviting = true;
          onclose();
        }}
      >
        {battle.seating.isHost ? 'Invite or hand over…' : 'Who is here'}
      </button>
      <a class="button" href={battle.replay}>Replay or save…</a>
      {#if battle.seating.isHost && !battle.verdict}
        <button onclick={() => (isSaving = true)}>Save as a scenario</button>
      {/if}
      <PrintButton name={battle.field.name} {printer} hasPlot={battle.hasPlot} />
      {#if battle.isReal}<ReadToMe />{/if}
      {#each battle.fighting as side (side)}<button onclick={() => (conceding = side)}>
          {battle.isUmpire || battle.shared ? `Concede for ${battle.nameOf(side)}…` : 'Concede…'}
        </button>{/each}
    </div>
    {#if battle.field.play !== 'screen'}
      <h3>Sums</h3>
      <Segments
        label="Sums"
        choices={[
          { id: 'shown', label: 'Show the number' },
          { id: 'mine', label: 'Let me do the sum' },
        ]}
        chosen={sums.mine ? 'mine' : 'shown'}
        onchoose={(id) => (sums.mine = id === 'mine')}
      />
    {/if}
    {#if !battle.isReal}
      <h3>Speed</h3>

      <Segments
        label="Speed"
        choices={SPEEDS}
        chosen={pace.speed}
        onchoose={(id) => (pace.speed = id)}
      />
    {/if}
    <h3>Sound</h3>
    <Segments
      label="Sound"
      choices={[
        { id: 'on', label: 'On' },
        { id: 'off', label: 'Off' },
      ]}
      chosen={sound.muted ? 'off' : 'on'}
      onchoose={(id) => (sound.muted = id === 'off')}
    />
    {#if toyView.wanted && !battle.isReal}
      <h3>Toys</h3>
      <Segments
        label="Toys"
        choices={[
          { id: 'fine', label: 'Fine' },
          { id: 'plain', label: 'Plain, to spare the battery' },
        ]}
        chosen={toyView.plain ? 'plain' : 'fine'}
        onchoose={(id) => (toyView.plain = id === 'plain')}
      />
    {/if}
    {#if battle.field.hexes && !battle.isReal}
      <h3>Hex mat</h3>
      <Segments
        label="Hex mat"
        choices={[
          { id: 'on', label: 'Laid' },
          { id: 'off', label: 'Put away' },
        ]}
        chosen={mat.laid ? 'on' : 'off'}
        onchoose={(id) => (mat.laid = id === 'on')}
      />
    {/if}
    <h3>Losses and luck</h3>
    <Tally {battle} />
    <h3>On this table</h3>
    <Legend
      field={battle.field}
      terrain={[...battle.terrain, ...battle.ruins]}
      look={battle.looks(battle.seat.sides[0] ?? 0)}
    />
    {#if !battle.isReal}
      <h3>By keyboard</h3>
      <p>
        The arrow keys move a cursor, finely with Shift. Enter picks what is under it, and Enter
        again confirms. Escape cancels.
      </p>
    {/if}
  </Dialog>
{/if}
