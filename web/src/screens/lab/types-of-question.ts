import type { Question } from '../../documents/questions';

export const QUESTIONS: { id: Question['type']; label: string; detail: string }[] = [
  { id: 'sim', label: 'Is it fair?', detail: 'The computer plays every side, many times over.' },
  {
    id: 'compare',
    label: 'What if…',
    detail: 'It plays with and without a change, from the same seeds.',
  },
  { id: 'sweep', label: 'Try a range', detail: 'It charts the wins as one number goes up.' },
  {
    id: 'balance',
    label: 'Make it even',
    detail: 'It changes one number until the battle is even, or as uneven as you like.',
  },
];
