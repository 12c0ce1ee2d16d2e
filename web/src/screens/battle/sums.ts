import type { Preview, Sum } from '../../api/types';

/** A sum that several men share is given once, or it would push the chances out of sight. */
export function sumsOf({ sums }: Preview): Sum[] {
  return sums.flatMap((sum) => {
    const alike = sums.filter((it) => it.label === sum.label && it.text === sum.text);
    if (alike[0] !== sum) return [];
    return alike.length > 1 ? { ...sum, label: `${sum.label} (${alike.length} times)` } : sum;
  });
}
