// Tunes and noises, synthesised so that the page needs no recordings.

/** Hertz and seconds. */
type Note = [pitch: number, length: number];

const [G, C, E] = [392, 523.25, 659.25];
export const TUNES = new Map<string, Note[]>([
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

export function bugle(audio: BaseAudioContext, notes: Note[]): OscillatorNode {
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

/** A sound that dies away as its pitch slides. `at` is a share of the time that its noise is given. */
type Knock = {
  at: number;
  wave: OscillatorType | 'hiss';
  pitch: [number, number];
  seconds: number;
  loud: number;
};

const knocks = (times: number[], knock: Omit<Knock, 'at'>, fading = 1): Knock[] =>
  times.map((at, nth) => ({ ...knock, at, loud: knock.loud * fading ** nth }));

const thud = (at: number) =>
  knocks([at], { wave: 'sine', pitch: [190, 50], seconds: 0.35, loud: 0.45 });

/** The noises of a playroom, and not of a war. */
export const NOISES = {
  hop: knocks([0.25, 0.5, 0.75, 1], {
    wave: 'triangle',
    pitch: [520, 260],
    seconds: 0.08,
    loud: 0.25,
  }),
  pop: knocks([0, 0.22, 0.36], { wave: 'sine', pitch: [950, 180], seconds: 0.1, loud: 0.3 }),
  boom: [...thud(0), ...knocks([0], { wave: 'hiss', pitch: [900, 120], seconds: 0.5, loud: 0.6 })],
  whoosh: [
    ...knocks([0], { wave: 'sine', pitch: [1300, 500], seconds: 0.9, loud: 0.1 }),
    ...thud(0.62),
  ],
  twang: knocks([0], { wave: 'sawtooth', pitch: [240, 170], seconds: 0.25, loud: 0.14 }),
  rattle: knocks(
    [0, 0.13, 0.3, 0.42, 0.62, 0.8],
    { wave: 'hiss', pitch: [2600, 1800], seconds: 0.05, loud: 0.5 },
    0.85,
  ),
  topple: knocks(
    [0.36, 0.73, 0.9],
    { wave: 'square', pitch: [760, 420], seconds: 0.05, loud: 0.14 },
    0.6,
  ),
  chime: [C, E, 2 * G, 2 * C].flatMap((note, nth) =>
    knocks([nth / 6], { wave: 'sine', pitch: [2 * note, 2 * note], seconds: 0.7, loud: 0.12 }),
  ),
};

export type Noise = keyof typeof NOISES;

/** Spreads the knocks over so many seconds. */
export function strike(audio: BaseAudioContext, knocks: Knock[], span: number) {
  for (const { at, wave, pitch, seconds, loud } of knocks) {
    const [start, end] = [audio.currentTime + at * span, audio.currentTime + at * span + seconds];
    const level = new GainNode(audio, { gain: 0 });
    level.gain.setValueAtTime(0, start).linearRampToValueAtTime(loud, start + 0.004);
    level.gain.exponentialRampToValueAtTime(0.001, end);
    level.connect(audio.destination);

    let source: AudioScheduledSourceNode;
    let voice: OscillatorNode | BiquadFilterNode;
    if (wave === 'hiss') {
      const buffer = audio.createBuffer(1, Math.ceil(seconds * audio.sampleRate), audio.sampleRate);
      buffer.copyToChannel(
        Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1),
        0,
      );
      source = new AudioBufferSourceNode(audio, { buffer });
      voice = new BiquadFilterNode(audio, { type: 'bandpass' });
      source.connect(voice);
    } else {
      source = voice = new OscillatorNode(audio, { type: wave });
    }
    voice.frequency.setValueAtTime(pitch[0], start).exponentialRampToValueAtTime(pitch[1], end);
    voice.connect(level);
    source.start(start);
    source.stop(end);
  }
}
