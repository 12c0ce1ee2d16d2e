/** The id of the commander who is not the computer. */
export const PERSON = 'person';
