// Runs in the page: plays a story through the real engine and mixer into an OfflineAudioContext.
import { soundtrackAt } from '$lib/engine/stage/soundtrack';
import { worldSchema } from '$lib/engine/world/schema/world';
import type { Track } from '$lib/engine/world/types';
import { Director } from '$lib/components/audio/director';
import { FULL, Mixer, type Levels } from '$lib/components/audio/mixer';
import { playStep, scratchStory } from '$lib/authoring/tests/play-script';
import { Session } from '$lib/session/session';

const RATE = 8000;
/** A level is measured over this many samples, 50 ms, which hold whole waves of every pitch. */
const WINDOW = 400;

/** A text is a reply. */
export type Move =
  | string
  | { undo: true }
  | { reload: true }
  | { action: string }
  | { levels: Partial<Levels> }
  | { voice: 'pause' | 'resume' };

/** A track's file is its length in seconds, and each track is a sine of its own pitch at level 1. */
const pitchOf = (place: number) => 400 * (place + 1);

function sine(hertz: number, seconds: number) {
  const buffer = new AudioBuffer({ length: seconds * RATE, sampleRate: RATE });
  buffer.getChannelData(0).forEach((_, i, samples) => {
    samples[i] = Math.sin((2 * Math.PI * hertz * i) / RATE);
  });
  return buffer;
}

function levelOf(samples: Float32Array, hertz: number, at: number) {
  const middle = Math.round(at * RATE);
  const part = (wave: (angle: number) => number) =>
    samples
      .subarray(middle - WINDOW / 2, middle + WINDOW / 2)
      .reduce((sum, sample, i) => sum + sample * wave((2 * Math.PI * hertz * i) / RATE), 0);
  return (2 * Math.hypot(part(Math.sin), part(Math.cos))) / WINDOW;
}

/** Makes each move at its second, and returns every track's level at each of `times`. */
export async function render(written: object, moves: Record<number, Move>, times: number[]) {
  const world = worldSchema.parse(written);
  const tracks = world.audio?.tracks ?? [];
  const seconds = Math.max(...times) + 0.1;
  const context = new OfflineAudioContext(1, seconds * RATE, RATE);
  const mixer = new Mixer(context, FULL);
  const load = async (track: Track) =>
    Number(track.file) ? sine(pitchOf(tracks.indexOf(track)), Number(track.file)) : undefined;
  let director = new Director(mixer, world, load);
  let session = await scratchStory(world);
  const follow = (cues = session.snapshot.head?.trace.audio) =>
    director.follow(
      world,
      soundtrackAt(world, session.snapshot.state, session.snapshot.path),
      cues,
    );

  /** Nothing is left but the story's records, as after a page load. */
  function reload() {
    for (const voice of director.voices) voice.stop(0);
    const { story, path: nodes } = session.snapshot;
    session = new Session({ world, ...JSON.parse(JSON.stringify({ story, nodes })) });
    director = new Director(mixer, world, load);
    follow([]);
  }

  async function make(move: Move) {
    const step = typeof move === 'string' ? { say: 'On.', reply: `So. ${move}` } : move;
    if ('levels' in step) return mixer.setLevels({ ...FULL, ...step.levels });
    if ('voice' in step) return director.voices.forEach((voice) => voice[step.voice]());
    if ('reload' in step) return reload();
    const { error } = await playStep(session, { steps: [] }, step);
    if (error) throw new Error(error);
    if (!('undo' in step)) return follow();
    director.rewind();
    follow([]);
  }

  // Rendering waits every 20 ms, so that what follows the end of a track starts on time.
  for (let tick = 0; tick < (seconds - 0.04) * 50; tick++) {
    void context.suspend(tick / 50).then(async () => {
      if (!tick) follow();
      if (tick / 50 in moves) await make(moves[tick / 50]);
      await new Promise((resolve) => setTimeout(resolve));
      await context.resume();
    });
  }
  const samples = (await context.startRendering()).getChannelData(0);
  return Object.fromEntries(
    tracks.map(({ id }, place) => [id, times.map((at) => levelOf(samples, pitchOf(place), at))]),
  );
}
