const dates = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** A date and time, from milliseconds since 1970. */
export const when = (moment: number): string => dates.format(moment);
