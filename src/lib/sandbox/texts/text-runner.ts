import { z } from 'zod';
import '$lib/base/no-eval';
import type { Fuel, Groups, TextRunner } from '$lib/engine/step/text-runner';
import { STOP_REASONS } from '../interpreter/budget';
import { loadProgram } from '../interpreter/program';
import { TEMPLATE_SCRIPT } from './template-script';

/** One run's share of the fuel, so that one endless pattern leaves enough for the others. */
const STEPS_FOR_ONE = 25_000_000;
/** Starting a run takes about as long as this many steps. */
const STEPS_TO_START = 20_000;
/** A prompt asks about the same history on every turn, and a screen about the same messages. */
const CHARACTERS_REMEMBERED = 8_000_000;

const MATCH_SCRIPT = `(source, flags, text) => {
  const pattern = new RegExp(source, flags.replace('d', '') + 'd');
  const matches = pattern.global ? [...text.matchAll(pattern)] : [pattern.exec(text)];
  return matches.filter(Boolean).map(({ indices }) => ({ ...[...indices], ...indices.groups }));
}`;

const rendered = z.object({ text: z.string(), sets: z.array(z.tuple([z.string(), z.json()])) });

export async function loadTextRunner(): Promise<TextRunner> {
  const program = await loadProgram(
    `([job, ...input]) => ({ match: ${MATCH_SCRIPT}, render: ${TEMPLATE_SCRIPT} })[job](...input)`,
  );
  const run = (input: unknown[], fuel: Fuel): unknown => {
    if (fuel.steps < STEPS_FOR_ONE) throw new RangeError('Others had used up the time for them.');
    const ending = program(input, STEPS_FOR_ONE);
    fuel.steps -= STEPS_TO_START + ('steps' in ending ? ending.steps : STEPS_FOR_ONE);
    if ('output' in ending) return ending.output;
    if ('thrown' in ending) throw new Error(ending.thrown);
    const why = ending.stop === 'steps' ? 'it took too long' : STOP_REASONS[ending.stop];
    throw new Error(`It was stopped, because ${why}.`);
  };

  const known = new Map<string, Map<string, Groups[] | Error>>();
  let remembered = 0;
  return {
    matches(source, flags, text, fuel) {
      if (remembered > CHARACTERS_REMEMBERED) {
        known.clear();
        remembered = 0;
      }
      const pattern = `${flags}/${source}`;
      const byPattern = known.get(text) ?? new Map<string, Groups[] | Error>();
      let answer = byPattern.get(pattern);
      if (!answer) {
        try {
          answer = run(['match', source, flags, text], fuel) as Groups[];
        } catch (error) {
          // Running out of fuel says nothing about this pattern.
          if (error instanceof RangeError) throw error;
          answer = error as Error;
        }
        remembered +=
          (byPattern.size ? 0 : text.length) + pattern.length + JSON.stringify(answer).length;
        known.set(text, byPattern.set(pattern, answer));
      }
      if (answer instanceof Error) throw answer;
      return answer;
    },
    render(template, facts, fuel) {
      const { data } = rendered.safeParse(run(['render', template, facts], fuel));
      if (!data) throw new Error('What it wrote could not be read.');
      return data;
    },
  };
}
