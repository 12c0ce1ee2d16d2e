<!-- @component Every entry of the roster, for the umpire to change. Each change is made at once, and logged. -->
<script lang="ts">
  import type { Setting, UnitId } from '../../api/types';
  import type { Battle } from '../../play/battle.svelte';
  import Badge from '../../widgets/Badge.svelte';
  import Dialog from '../../widgets/Dialog.svelte';

  let { battle, onclose }: { battle: Battle; onclose: () => void } = $props();

  let entries = $state.raw<Setting[]>([]);
  const owners = $derived<(UnitId | null)[]>([...battle.field.units.keys(), null]);

  $effect(() => {
    let isLatest = true;
    void battle.draft?.list('overrule').then((listed) => isLatest && (entries = listed));
    return () => (isLatest = false);
  });
</script>

<Dialog title="The umpire overrules" {onclose}>
  <p>Change anything that is wrong. It goes in the log, and play goes on from there.</p>
  <div>
    {#each owners as owner (owner)}
      {const unit = $derived(owner === null ? undefined : battle.field.units[owner])}
      <details name="owner">
        <summary>
          {#if unit}
            <Badge look={battle.looks(unit.side)} size={16} />
            {battle.nameOf(unit.side)}'s {unit.name}
          {:else}
            The whole battle
          {/if}
        </summary>
        {#each entries.filter((it) => it.unit === owner) as { id, label, choices, chosen } (id)}
          <label>
            {label}
            <select
              value={chosen}
              disabled={battle.sending}
              onchange={(event) =>
                battle.reply('overrule', [Number(id), Number(event.currentTarget.value)])}
            >
              {#each choices as choice (choice.id)}<option value={choice.id}>
                  {choice.label}
                </option>{/each}
            </select>
          </label>
        {/each}
      </details>
    {/each}
  </div>
</Dialog>

<style>
  details {
    border-top: 1px solid var(--line);
  }

  summary :global(svg) {
    vertical-align: -2px;
  }

  select {
    flex: none;
    max-width: 60%;
  }

  label {
    display: flex;
    gap: 8px;
    align-items: center;
    justify-content: space-between;
    margin-bottom: 4px;
  }
</style>
