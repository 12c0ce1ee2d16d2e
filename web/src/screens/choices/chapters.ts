// Sorts a game's options under the headings of its rule page.

import type { Rule } from '../../api/types';

/** More choices than this under one rule are the cells of a table. */
const FEW = 4;

/** A number or a table's cell, as against a choice that the players should see at once. */
export function isHouseRule({ kind, rule }: Rule, options: Rule[]): boolean {
  const alike = options.filter((it) => it.rule === rule && it.kind.type === 'choice');
  return kind.type === 'number' || (kind.type === 'choice' && alike.length > FEW);
}

/** The heading over each rule's number, in the page's order. */
export function headingsOf(html: string): Map<string, string> {
  const page = new DOMParser().parseFromString(html, 'text/html');
  const headings = new Map<string, string>();
  let heading = '';
  for (const { tagName, id, textContent } of page.querySelectorAll('h2, [id]')) {
    if (tagName === 'H2') heading = textContent;
    else headings.set(id, heading);
  }
  return headings;
}

/** A rule with no heading has its number for one. */
export function chaptersOf(options: Rule[], headings: Map<string, string>) {
  const titleOf = ({ rule }: Rule) => headings.get(rule) ?? rule;
  return [...new Set([...headings.values(), ...options.map(titleOf)])]
    .map((title) => ({ title, options: options.filter((it) => titleOf(it) === title) }))
    .filter(({ options }) => options.length > 0);
}
