// A question for the lab. It names its scenarios, and so is always asked of them as they now are.

import { freshId } from '../api/client';
import type { Inquiry, NewJob, RuleValue, Span } from '../api/types';
import { Drafts } from './drafts.svelte';
import type { Choices } from './setups';

/** The job that answers a question, all that it was given, and the sides that took part. */
export type JobAnswer = { job: string; asked: NewJob; sides: string[] };

export type Question = {
  type: Inquiry['type'];
  scenario: string;
  /** By table, so that a look at another scenario loses nothing. */
  choices: Record<string, Choices | undefined>;
  battles: number;
  seed: number;
  /** The side that is measured, counted among those that take part. */
  side: number;
  /** For a comparison: another scenario or this one, with changes by dial. */
  other: string | null;
  changes: Record<string, RuleValue>;
  /** For a sweep or a balance. */
  dial: string;
  span: Span;
  target: number | null;
  answer: JobAnswer | null;
};

export const questionAbout = (scenario: string): Question => ({
  type: 'sim',
  scenario,
  choices: {},
  battles: 1000,
  seed: 1,
  side: 0,
  other: null,
  changes: {},
  dial: '',
  span: { from: null, to: null, step: null },
  target: null,
  answer: null,
});

export const questions = new Drafts<Question>({
  name: 'question',
  isSound: ({ scenario, choices, changes, span }) =>
    typeof scenario === 'string' && !!choices && !!changes && !!span,
  spares: { are: () => true, most: 50 },
});

export const freshQuestionId = () => freshId().slice(0, 12);
