import { shorten } from '$lib/base/text';
import type { PlayFinding, PlayReport } from './findings';

const STEPS_QUOTED = 6;
const LONGEST_STEP = 400;

/** A finding as a request to the assistant, with the end of the run that shows it. */
export function requestFor(
  { title, detail, script }: PlayFinding,
  { runs, turns }: PlayReport,
  isRandom: boolean,
): string {
  const how = isRandom
    ? `with random presses, keys and changes (runs: ${runs}, turns: ${turns})`
    : `with a model as the player (turns: ${turns})`;
  const steps = script.steps
    .slice(-STEPS_QUOTED)
    .map((step) => shorten(JSON.stringify(step), LONGEST_STEP));
  return [
    `Auto-play ${how} found this: ${title}. ${detail}`,
    'Find the cause and fix it, or tell me if it is harmless.',
    ...(steps.length ? [`The last steps of a run that shows it:\n${steps.join('\n')}`] : []),
  ].join('\n\n');
}
