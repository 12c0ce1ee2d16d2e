import { myScenarios } from '../../api/builder';
import { refusalOf } from '../../api/client';
import type { MyScenario } from '../../api/types';
import { download } from '../../widgets/download';
import type { Scenario } from '../setup/plan.svelte';

/** "My scenarios", as the server last listed them. */
class Mine {
  all = $state.raw<MyScenario[]>([]);
  problem = $state('');

  readonly playable = $derived(
    this.all.flatMap(({ card, name, text }): Scenario[] =>
      card ? [{ card, source: { type: 'file', name, text } }] : [],
    ),
  );

  /** Makes a change if one is given, and lists them afresh. */
  async refresh(change?: Promise<unknown>) {
    try {
      await change;
      [this.all, this.problem] = [await myScenarios.list(), ''];
    } catch (error) {
      this.problem = refusalOf(error).text;
    }
  }
}

export const mine = new Mine();

export function downloadScenario(name: string, text: string) {
  const stem =
    name
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-') ?? 'scenario';
  download(`${stem}.toml`, new Blob([text], { type: 'application/toml' }));
}
