// The toys are photographed beforehand, by `take-photographs.js`, so that home needs no three.js.

const ADDRESSES = import.meta.glob<string>('./photographs/*.webp', {
  eager: true,
  query: '?no-inline',
  import: 'default',
});

/** There is one for each built-in scenario, by its id. */
export const photographOf = (name: string | null): string | undefined =>
  ADDRESSES[`./photographs/${name}.webp`];
