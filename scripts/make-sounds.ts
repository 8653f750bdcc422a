// Synthesises the bundled worlds' sounds into static/worlds. The same bytes come out every time.
import { writeFileSync } from 'node:fs';

const RATE = 8000;
const PEAK = 0.7;
const TURN = 2 * Math.PI;

/** A level at a time in seconds. It is asked for each sample in order, so it may keep state. */
type Signal = (time: number) => number;

/** White noise, smoothed above a frequency that may change. */
function noise(hertz: Signal): Signal {
  let [seed, first, second] = [1, 0, 0];
  return (time) => {
    seed = (seed * 48271) % 0x7fffffff;
    const share = 1 - Math.exp((-TURN * hertz(time)) / RATE);
    first += share * (seed / 0x3fffffff - 1 - first);
    second += share * (first - second);
    return second;
  };
}

/** Something struck at `start`. Each overtone is a multiple of the pitch, weaker and shorter. */
function struck(start: number, hertz: number, decay: number, overtones: number[]): Signal {
  return (time) => {
    const age = time - start;
    if (age < 0) return 0;
    const parts = [1, ...overtones].map(
      (ratio) => (Math.sin(TURN * hertz * ratio * age) * Math.exp(-age * decay * ratio)) / ratio,
    );
    return Math.min(1, age * 300) * parts.reduce((sum, part) => sum + part);
  };
}

/** A drop of water is a short note that bends upward. */
function drip(start: number, hertz: number): Signal {
  return (time) => {
    const age = time - start;
    return age < 0 ? 0 : Math.sin(TURN * hertz * age * (1 + age * 7)) * Math.exp(-age * 45);
  };
}

const mix =
  (...signals: Signal[]): Signal =>
  (time) =>
    signals.reduce((sum, signal) => sum + signal(time), 0);

const scaled =
  (signal: Signal, level: Signal): Signal =>
  (time) =>
    signal(time) * level(time);

const once = (seconds: number, signal: Signal): number[] =>
  Array.from({ length: seconds * RATE }, (_, i) => signal(i / RATE));

/** Fades one more second into the first, so that the join cannot be heard. */
function loop(seconds: number, signal: Signal): number[] {
  const samples = once(seconds + 1, signal);
  const tail = samples.splice(seconds * RATE);
  return samples.map((sample, i) => {
    const angle = (i / RATE) * (Math.PI / 2);
    return i < RATE ? sample * Math.sin(angle) + (tail[i] ?? 0) * Math.cos(angle) : sample;
  });
}

/** Plucks [beat, semitones above the A below middle C] pairs. */
const tune = (beat: number, notes: [number, number][]): Signal =>
  mix(...notes.map(([at, step]) => struck(at * beat, 220 * 2 ** (step / 12), 1.6, [2, 3, 4])));

/** Mono 16-bit PCM, brought to one peak level. */
function wav(samples: number[]): Buffer {
  const gain = (PEAK * 0x7fff) / samples.reduce((most, it) => Math.max(most, Math.abs(it)), 0);
  const data = Buffer.from(Int16Array.from(samples, (sample) => sample * gain).buffer);
  const header = Buffer.from('RIFF....WAVEfmt ....................data....');
  header.writeUInt32LE(36 + data.length, 4);
  [16, 0x10001, RATE, RATE * 2, 0x100002].forEach((it, i) => header.writeUInt32LE(it, 16 + i * 4));
  header.writeUInt32LE(data.length, 40);
  return Buffer.concat([header, data]);
}

const gust: Signal = (time) => 1 + 0.45 * Math.sin((TURN * time) / 10) + 0.2 * Math.sin(time * 1.9);

const SOUNDS: Record<string, number[]> = {
  'winter/assets/desert.wav': loop(
    10,
    mix(
      noise((time) => 220 * gust(time)),
      scaled(mix(drip(2.6, 900), drip(7.3, 1040)), () => 0.16),
    ),
  ),
  'winter/assets/pick.wav': once(
    1,
    mix(struck(0, 1250, 34, [1.7, 2.6]), struck(0.2, 1400, 30, [1.7, 2.6]), drip(0.6, 700)),
  ),
  'winter/assets/crack.wav': once(
    1.5,
    mix(
      scaled(
        noise((time) => 2600 * Math.exp(-time * 3)),
        (time) => Math.exp(-(time % 0.13) * 24 - time * 3.5),
      ),
      scaled(struck(0.26, 62, 5, [1.5]), () => 0.4),
    ),
  ),
  'word-for-we/assets/lift.wav': once(
    2,
    mix(struck(0, 659, 3.5, [2.76]), struck(0.35, 523, 3.5, [2.76])),
  ),
  'word-for-we/assets/air.wav': once(
    6.5,
    // prettier-ignore
    tune(0.36, [[0, -7], [0, 5], [2, 8], [3, 12], [5, 10], [6, -9], [6, 7], [7, 8], [8, 3], [9, -7], [9, 0], [9, 5]]),
  ),
  'not-a-drop/assets/glass.wav': once(2, mix(struck(0, 1318, 3, [2.32]), struck(0, 1322, 3.4, []))),
  'not-a-drop/assets/clock.wav': once(
    4,
    mix(...[4, 0, 2, -5].map((step, i) => struck(i * 0.55, 392 * 2 ** (step / 12), 2.2, [2, 2.4]))),
  ),
};

for (const [file, samples] of Object.entries(SOUNDS))
  writeFileSync(`static/worlds/${file}`, wav(samples));
