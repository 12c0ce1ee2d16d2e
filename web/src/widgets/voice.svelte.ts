import { storage } from '../api/storage';

const KEY = 'tinwar.read-aloud';
let wanted = $state(storage.get(KEY) === 'yes');
let isAwake = false;

/** A voice would say "four in". */
const inFull = (text: string) =>
  text.replace(/\b([\d.]+)\sin\b/g, (_, far) => `${far} ${far === '1' ? 'inch' : 'inches'}`);

/** Reads the coach's or the umpire's words aloud, if asked to. The browser remembers. */
export const voice = {
  /** Some phones' built-in browsers cannot speak. */
  able: 'speechSynthesis' in window,

  get wanted(): boolean {
    return wanted && this.able;
  },

  set wanted(aloud: boolean) {
    wanted = aloud;
    storage.set(KEY, aloud ? 'yes' : 'no');
  },

  /** iOS speaks only once it has been asked to during a tap. */
  wake() {
    if (!this.wanted || isAwake) return;
    isAwake = true;
    speechSynthesis.speak(new SpeechSynthesisUtterance(''));
  },

  /** It waits for whatever is being said. */
  say(text: string) {
    if (!this.wanted || !text) return;
    const words = new SpeechSynthesisUtterance(inFull(text));
    [words.lang, words.rate] = ['en', 0.9];
    speechSynthesis.speak(words);
  },

  hush() {
    if (this.able) speechSynthesis.cancel();
  },
};
