import { storage } from '../api/storage';
import { bugle, type Noise, NOISES, strike, TUNES } from './instruments';

const KEY = 'tinwar.muted';
let muted = $state(storage.get(KEY) === 'yes');
let audio: AudioContext | undefined;
let playing: OscillatorNode | undefined;

/** The page's bugle, and the toys' noises. The browser remembers whether it is muted. */
export const sound = {
  get muted(): boolean {
    return muted;
  },

  set muted(mute: boolean) {
    muted = mute;
    storage.set(KEY, mute ? 'yes' : 'no');
    if (mute) this.hush();
    else this.wake();
  },

  /** Some browsers allow sound only if it is first asked for during a tap. */
  wake() {
    if (muted || !('AudioContext' in window)) return;
    audio ??= new AudioContext();
    if (audio.state !== 'running') void audio.resume();
  },

  /** Does nothing while another tune plays. */
  play(name: string) {
    const notes = TUNES.get(name);
    // Before the first tap a tune would be held back, and then come out at the wrong moment.
    if (!notes || muted || playing || navigator.userActivation?.hasBeenActive === false) return;
    this.wake();
    if (!audio) return;
    const horn = (playing = bugle(audio, notes));
    horn.onended = () => {
      if (playing === horn) playing = undefined;
    };
  },

  /** Makes a noise to go with something that takes so many milliseconds. */
  make(noise: Noise, milliseconds: number) {
    if (!muted && audio?.state === 'running') strike(audio, NOISES[noise], milliseconds / 1000);
  },

  hush() {
    playing?.stop();
    playing = undefined;
  },
};
