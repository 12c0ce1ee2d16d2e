export const points = (count: number) => `${count} ${count === 1 ? 'point' : 'points'}`;

/** As a ledger writes a gain or a payment. */
export const signed = (count: number) => (count < 0 ? `−${-count}` : `+${count}`);
