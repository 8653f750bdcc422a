// A playtest's traces in words, for the model to answer "why?" from.
import { printValue } from '$lib/base/json';
import type { Write } from '$lib/engine/state/operation';
import { declaredValues } from '$lib/engine/state/scope';
import { isReply, type StoryNode } from '$lib/engine/story/node';
import { shorten } from '$lib/base/text';
import type { Session } from '$lib/session/session';

const LATEST_NODES = 6;
const REPLY_ENDS = 400;

function sayWrite({ text, source, by, outcome, reason, moved, from, to, why }: Write): string {
  const move = to === undefined ? 'changed' : `${printValue(from ?? null)} → ${printValue(to)}`;
  const notes = [reason, why].filter(Boolean).join('; ');
  return `${text} from ${source}${by ? ` ${by}` : ''}: ${outcome}${notes && ` (${notes})`}, ${moved ? move : 'no change'}`;
}

function sayInput({ input }: StoryNode): string[] {
  if (input.kind === 'opening') return [`The opening ${input.opening}`];
  if (input.kind === 'correction') return [`A direct change by the ${input.source}`];
  if (input.kind === 'action')
    return [`Action ${printValue(input.action)} ${printValue(input.params ?? '')}`];
  const { said, raw, tracking } = input;
  // Directives mostly come last, so the end is kept too.
  const reply =
    raw.length > REPLY_ENDS * 2
      ? `${shorten(raw, REPLY_ENDS)}${raw.slice(-REPLY_ENDS).toWellFormed()}`
      : raw;
  return [
    `Player: ${shorten(said, REPLY_ENDS)}`,
    `Narrator: ${reply}`,
    ...(tracking ? [`Precise tracking: ${JSON.stringify(tracking)}`] : []),
  ];
}

function sayNode(session: Session, node: StoryNode): string {
  const { writes, fired, faults, prompt, ending, rulings = [], untrue = [] } = node.trace;
  const state = session.stateAt(node.id);
  const values = Object.entries(declaredValues(session.snapshot.world, state));
  return [
    `## ${isReply(node) ? 'Turn' : 'After turn'} ${state.turn}`,
    ...sayInput(node),
    node.unfinished && 'The reply is unfinished, so it changed nothing.',
    ...rulings.map(({ told }) => `Ruling: ${told}`),
    ...untrue.map((line) => `Told falsely: ${line}`),
    `Writes: ${writes.map(sayWrite).join('\n  ') || 'none'}`,
    `Behaviors fired: ${fired.map(({ id }) => id).join(', ') || 'none'}`,
    prompt &&
      `Keyed and conditional entries: ${prompt.entries.map(({ id, reason }) => `${id} (${reason})`).join(', ') || 'none'}`,
    ...faults.map((fault) => `Fault: ${fault}`),
    ending && `Ending: ${ending.name}`,
    `Values after: ${shorten(values.map(([id, value]) => `${id} ${shorten(printValue(value), 120)}`).join(', '), 1500)}`,
  ]
    .filter(Boolean)
    .join('\n');
}

/** One turn and what followed it, or else the latest, newest first. Empty if nothing was played. */
export function playtestReport(session: Session, turn?: number): string {
  if (session.snapshot.path.length < 2 && turn === undefined) return '';
  let turns = 0;
  const nodes =
    turn === undefined
      ? session.snapshot.path.slice(-LATEST_NODES).toReversed()
      : session.snapshot.path.filter((node) => (turns += Number(isReply(node))) === turn);
  return nodes.map((node) => sayNode(session, node)).join('\n\n');
}
