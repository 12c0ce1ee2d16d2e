export const sentence = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
export const capitalised = (word: string) => sentence(word.replaceAll('-', ' '));

/** "Green, Blue and Tan", as the game's own sentences have it. */
export const listed = (names: string[]) => new Intl.ListFormat('en-GB').format(names);

/** "Green's", but "Pirates'". */
export const whose = (name: string) => (/s$/i.test(name) ? `${name}'` : `${name}'s`);
