import { z } from 'zod';
import '$lib/base/no-eval';
import type { CodeResult, CodeTask } from '$lib/engine/behaviors/code';
import { BEHAVIOR_SCRIPT } from './behavior-script';
import { STOP_REASONS } from './budget';
import { loadProgram } from './program';

const resultSchema = z.object({
  writes: z.array(
    z.object({
      target: z.string(),
      op: z.enum(['set', 'add', 'push']),
      value: z.json().default(null),
    }),
  ),
  toasts: z.array(z.string()),
  said: z.string().optional(),
  hasRolled: z.boolean().optional(),
  error: z.string().optional(),
});

/** The runner throws what made it give up, and then nothing is written. */
export async function loadBehaviorRunner(): Promise<(task: CodeTask) => CodeResult> {
  const program = await loadProgram(BEHAVIOR_SCRIPT);
  return (task) => {
    const ending = program(task);
    if ('stop' in ending) throw new Error(`It was stopped, because ${STOP_REASONS[ending.stop]}.`);
    if ('thrown' in ending) throw new Error(ending.thrown);
    const { data } = resultSchema.safeParse(ending.output);
    if (!data) throw new Error('What it wrote could not be read.');
    return data;
  };
}
