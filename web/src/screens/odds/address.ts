// A situation as a part of the page's address: "figures=rifleman=4&cover=forest&rule.to_hit=5".

import type { OddsForm, Rule, RuleValue, Situation } from '../../api/types';

const RULE = 'rule.';

export function toAddress({ flags, rules }: Situation): string {
  const house = Object.entries(rules).map(([key, value]) => [RULE + key, String(value)]);
  const query = new URLSearchParams([...Object.entries(flags), ...house]).toString();
  // These two need no escaping, and a link is easier to read with them.
  return query.replaceAll('%3D', '=').replaceAll('%2C', ',');
}

/** What is missing is as the form starts, and what the form does not have is dropped. */
export function fromAddress(written: string, form: OddsForm): Situation {
  const query = new URLSearchParams(written);
  const flags = form.fields.flatMap(({ flag, example }) =>
    query.has(flag) || example ? [[flag, query.get(flag) ?? example]] : [],
  );
  const rules = form.rules.map((rule) => [rule.key, valueOf(rule, query.get(RULE + rule.key))]);
  return { flags: Object.fromEntries(flags), rules: Object.fromEntries(rules) };
}

/** A value of the wrong sort stays a word, for the server to refuse by name. */
function valueOf({ kind, default: usual }: Rule, typed: string | null): RuleValue {
  if (typed === null) return usual;
  if (kind.type === 'switch' && ['true', 'false'].includes(typed)) return typed === 'true';
  return kind.type === 'number' && Number.isFinite(Number(typed)) ? Number(typed) : typed;
}
