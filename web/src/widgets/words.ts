export const sentence = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
export const capitalised = (word: string) => sentence(word.replaceAll('-', ' '));
