<!-- @component Starts a new battle from one of a replay's turns. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { refusalOf, server } from '../../api/client';
  import { PERSON } from '../../api/commanders';
  import { replays } from '../../api/replays';
  import { battleOf, go } from '../../route.svelte';
  import Badge from '../../table/art/Badge.svelte';
  import Dialog from '../../widgets/Dialog.svelte';
  import type { ReplayPlayer } from './player.svelte';

  type Props = { player: ReplayPlayer; game: string; isLive: boolean; onclose: () => void };
  let { player, game, isLive, onclose }: Props = $props();

  const catalogue = server.catalogue();
  const isReal = $derived(player.field.play === 'real-table');
  const choices = $derived(
    player.chapters.filter(({ turn }) => player.replay.branches.includes(turn)),
  );
  let turn = $state(
    untrack(() => (choices.findLast(({ start }) => start <= player.at) ?? choices[0])?.turn ?? 0),
  );
  // Someone who has watched the computer play itself most likely wants to take a side.
  const commanders = $state(
    untrack(() => {
      const former = player.replay.commanders;
      return former.includes(PERSON) ? [...former] : former.with(0, PERSON);
    }),
  );
  let sending = $state(false);
  let problem = $state('');

  async function branch() {
    sending = true;
    try {
      go(battleOf((await replays.branch(game, { turn, commanders })).id));
    } catch (error) {
      [problem, sending] = [refusalOf(error).text, false];
    }
  }
</script>

<Dialog title="Play from here" {onclose}>
  <p>Start a new battle from here, with fresh dice. This one stays as it is.</p>
  {#if isReal}<p>Put your toys back where they stood then.</p>{/if}
  <label>
    From the start of
    <select bind:value={turn}>
      {#each choices as choice (choice.turn)}
        <option value={choice.turn}>{player.titleOf(choice.turn)}</option>
      {/each}
    </select>
  </label>
  {#await catalogue then catalogue}
    {#each isReal ? [] : player.field.sides as { name }, side (side)}
      <label>
        <Badge look={player.looks(side)} size={20} />{name}
        <select aria-label="Who commands {name}" bind:value={commanders[side]}>
          {#each catalogue.commanders as { id, label } (id)}<option value={id}>
              {label}
            </option>{/each}
        </select>
      </label>
    {/each}
  {/await}
  {#if isLive}<small>This battle is not over, so all its players will be told.</small>{/if}
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  <div class="buttons">
    <button onclick={onclose}>Cancel</button>
    <button class="primary" disabled={sending} onclick={branch}>Start the new battle</button>
  </div>
</Dialog>

<style>
  label {
    display: flex;
    gap: 8px;
    align-items: center;
    font-weight: 600;
    overflow-wrap: anywhere;
  }

  select {
    flex: 0 0 11rem;
    margin-left: auto;
  }
</style>
