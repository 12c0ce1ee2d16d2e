// Tunes, synthesised so that the page needs no recordings.

/** Hertz and seconds. */
type Note = [pitch: number, length: number];

const [G, C, E] = [392, 523.25, 659.25];
const TUNES = new Map<string, Note[]>([
  [
    'taps',
    [
      [G, 0.45],
      [G, 0.15],
      [C, 1.1],
      [G, 0.45],
      [C, 0.15],
      [E, 1.3],
    ],
  ],
]);

const KEY = 'tinwar.muted';
let muted = $state(localStorage.getItem(KEY) === 'yes');
let audio: AudioContext | undefined;
let playing: OscillatorNode | undefined;

/** The page's one bugle. The browser remembers whether it is muted. */
export const sound = {
  get muted(): boolean {
    return muted;
  },

  set muted(mute: boolean) {
    muted = mute;
    localStorage.setItem(KEY, mute ? 'yes' : 'no');
    if (mute) this.hush();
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

  hush() {
    playing?.stop();
    playing = undefined;
  },
};

function bugle(audio: AudioContext, notes: Note[]): OscillatorNode {
  const horn = new OscillatorNode(audio, { type: 'sawtooth' });
  const bell = new BiquadFilterNode(audio, { type: 'lowpass', frequency: 1400 });
  const breath = new GainNode(audio, { gain: 0 });
  horn.connect(bell).connect(breath).connect(audio.destination);

  let time = audio.currentTime + 0.05;
  horn.start(time);
  for (const [pitch, length] of notes) {
    horn.frequency.setValueAtTime(pitch, time);
    breath.gain.setValueAtTime(0, time);
    breath.gain.linearRampToValueAtTime(0.12, time + 0.04);
    breath.gain.linearRampToValueAtTime(0.09, time + length * 0.7);
    breath.gain.linearRampToValueAtTime(0, time + length - 0.01);
    time += length;
  }
  horn.stop(time);
  return horn;
}
