import type { LiveView } from '$lib/session/core/live-reply';

/** A wait this long is worth putting a number on. */
const NOTICED_SECONDS = 10;

const PHASES: Record<LiveView['phase'], string> = {
  refereeing: 'The referee is reading your move',
  retelling: 'That did not fit the facts. Telling it again',
  closing: 'Writing the ending',
  narrating: 'Waiting for the model',
  tracking: 'Precise tracking is reading the turn',
};

/** What a reply on its way in is doing, or waiting for. */
export function describeWait(
  {
    phase,
    since,
    wait,
    text,
    thinking,
  }: Omit<LiveView, 'id' | 'parent' | 'said' | 'cues' | 'closing'>,
  now: number,
): string {
  if (wait)
    return `${wait.reason}. Trying again in ${Math.max(1, Math.ceil((wait.until - now) / 1000))} s`;
  if (phase === 'narrating' && text) return 'Writing';
  const seconds = Math.floor((now - since) / 1000);
  const doing = phase === 'narrating' && thinking ? 'Thinking' : PHASES[phase];
  if (seconds >= NOTICED_SECONDS) return `${doing}, ${seconds} s so far`;
  return doing === PHASES.narrating ? 'Writing' : doing;
}
