<!-- @component Every entry of the roster, for the umpire to change. Each change is made at once, and logged. -->
<script lang="ts">
  import type { Setting, UnitId } from '../../api/types';
  import type { Battle } from '../../play/battle.svelte';
  import Badge from '../../table/art/Badge.svelte';
  import Dialog from '../../widgets/Dialog.svelte';
  import { whose } from '../../widgets/words';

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
            {whose(battle.nameOf(unit.side))}
            {unit.name}
          {:else}
            The whole battle
          {/if}
        </summary>
        {const own = $derived(entries.filter((it) => it.unit === owner))}
        <div class="men">
          {#each new Set(own.map(({ detail }) => detail)) as man (man)}
            {const his = $derived(own.filter(({ detail }) => detail === man))}
            <fieldset class={{ brief: man && his.length === 1 }}>
              {#if man}<legend>{man}</legend>{/if}
              {#each his as entry (entry.id)}
                <label>
                  <small>{entry.label}</small>
                  <select
                    aria-label={entry.label}
                    disabled={battle.sending}
                    value={entry.chosen}
                    onchange={(event) =>
                      battle.reply('overrule', [
                        Number(entry.id),
                        Number(event.currentTarget.value),
                      ])}
                  >
                    {#each entry.choices as { id, label } (id)}<option value={id}>
                        {label}
                      </option>{/each}
                  </select>
                </label>
              {/each}
            </fieldset>
          {/each}
        </div>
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

  .men,
  fieldset {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }

  .men {
    margin-bottom: 8px;
  }

  fieldset {
    flex: 1 1 auto;
    align-items: end;
    padding: 6px 8px 8px;
    border-radius: 10px;
    background: var(--paper-dark);
  }

  /* Floated, it is laid out as any other child. */
  legend {
    float: left;
    width: 100%;
    padding: 0;
    font-weight: 700;
  }

  label {
    display: grid;
    flex: 1 1 auto;
  }

  /* A man with one entry takes one line, so that a squad fits a phone. */
  .brief {
    flex-basis: 15rem;
    flex-wrap: nowrap;
    align-items: center;
    padding-block: 2px;

    legend {
      flex: 1;
      width: auto;
    }

    label {
      flex: none;
    }

    small {
      display: none;
    }
  }

  select {
    padding: 0 6px;
  }
</style>
