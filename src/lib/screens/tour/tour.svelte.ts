import bundledWorlds from 'virtual:bundled-worlds';
import type { Script, ScriptStep } from '$lib/engine/world/types';
import type { Model } from '$lib/models/model';
import { scriptedModel } from '$lib/models/scripted';
import { playStep, scratchStory } from '$lib/authoring/tests/play-script';
import { openWorld } from '$lib/library/worlds/bundled';
import { Play } from '$lib/components/play/play.svelte';

const LENGTH_MS = 60_000;
/** The share of the time that goes on reading between steps. The rest goes on streaming. */
const RESTING = 0.45;
const SLOWEST_CHUNK_MS = 120;

const chunksOf = (reply: string): string[] => reply.match(/[^]{1,6}/gu) ?? [];
const replyOf = (step: ScriptStep): string => ('say' in step ? (step.reply ?? '') : '');

/** One of a world's scripts, played at reading speed through the real turn pipeline. No story is saved. */
export class Tour {
  stepsDone = $state(0);
  isPaused = $state(false);
  isOver = $state(false);
  private isHurried = false;
  private wake?: () => void;

  constructor(
    readonly play: Play,
    readonly script: Script,
  ) {
    play.isHeld = true;
  }

  async run(): Promise<void> {
    const { steps } = this.script;
    const chunks = steps.flatMap((step) => chunksOf(replyOf(step))).length;
    const chunkMs = Math.min(SLOWEST_CHUNK_MS, (LENGTH_MS * (1 - RESTING)) / chunks);
    for (const step of steps) {
      await this.wait((LENGTH_MS * RESTING) / steps.length);
      const model = this.recording(replyOf(step), chunkMs);
      // A step with its reply left out is answered by the model that is passed in.
      await playStep(
        this.play.session,
        this.script,
        'say' in step ? { ...step, reply: undefined } : step,
        { model },
      );
      this.stepsDone++;
    }
    this.isOver = true;
  }

  togglePause(): void {
    this.isPaused = !this.isPaused;
    if (!this.isPaused) this.wake?.();
  }

  skip(): void {
    this.isHurried = true;
    this.wake?.();
  }

  private wait(ms: number): Promise<void> | undefined {
    if (this.isHurried) return undefined;
    return new Promise((resolve) => {
      this.wake = resolve;
      setTimeout(() => this.isPaused || resolve(), ms);
    });
  }

  private recording(reply: string, chunkMs: number): Model {
    const wait = (): Promise<void> | undefined => this.wait(chunkMs);
    return {
      ...scriptedModel(reply),
      async *stream() {
        for (const text of chunksOf(reply)) {
          await wait();
          yield { type: 'text', text };
        }
        yield { type: 'finish', reason: 'stop' };
      },
    };
  }
}

/** The tour is the first script of the first bundled world that has one. */
export async function openTour(): Promise<Tour> {
  for (const bundled of bundledWorlds) {
    const world = (await openWorld(bundled.id))?.world;
    const script = world?.tests?.[0];
    if (world && script)
      return new Tour(new Play(await scratchStory(world, script), async () => undefined), script);
  }
  throw new Error('No bundled world has a script to replay.');
}
