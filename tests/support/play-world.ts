import type { Script, ScriptStep, World } from '../../src/lib/engine/world/types';
import { playScript } from '../../src/lib/authoring/tests/play-script';

/** Plays steps, where a bare text is a message with a plain reply. `sent` is the whole prompt. */
export async function play(
  world: World,
  steps: (ScriptStep | string)[],
  setup: Omit<Script, 'steps'> = {},
) {
  const script = steps.map((it) => (typeof it === 'string' ? { say: it, reply: 'So.' } : it));
  const results = await playScript(world, { ...setup, steps: script });
  return results.map((it) => ({ ...it, sent: it.prompt.map(({ content }) => content).join('\n') }));
}
