// What a turn's own behaviors will bring, worked out before the narrator writes.
import { equal } from '$lib/base/json';
import { endBatch, runChain, valuesOf } from '../behaviors/chain';
import { allEffects } from '../behaviors/effects/table';
import { nameMatches } from '../behaviors/triggers/named';
import { isPrecise, modelCanWrite } from '../state/access';
import { fieldsAlong, someField } from '../state/fields';
import type { Write } from '../state/operation';
import type { Values } from '../step/events';
import type { Step } from '../step/step';
import type { Behavior } from '../world/types';
import { isHiddenFrom } from './reasons';
import { endingWords } from './told';

export interface Forecast {
  /** To values that the narrator may only read. One that is written twice shows its net change. */
  changes: Write[];
  /** The values that will move, and that the narrator or Precise tracking also writes. */
  drifting: Write[];
  notices: string[];
  ending?: { name: string; words: string };
}

/** The turn's own number is part of the reply's batch, so that `becomes: turn >= 5` can fire. */
export const valuesBeforeReply = ({ state, scene }: Step): Values => ({
  ...valuesOf(state),
  turn: scene.follows ? state.turn : state.turn - 1,
});

export function runTurnEnd(step: Step, text: string, before: Values): void {
  const clock = step.scene.follows ? [] : [{ kind: 'turn' } as const];
  runChain(step, [{ kind: 'replySays', text }, ...clock, endBatch(step, before)]);
}

/** The turn as it would end after an empty reply, with its real dice. `turn` is left as it was. */
export function lookAhead(turn: Step): Step {
  const ahead = turn.fork({ ...turn.scene, onRound: undefined });
  ahead.unseen = new Set();
  runTurnEnd(ahead, '', valuesBeforeReply(turn));
  ahead.advanceDice();
  return ahead;
}

function netChanges(writes: Write[]): Write[] {
  const net = new Map<string | number, Write>();
  for (const [i, write] of writes.entries()) {
    const key = write.to === undefined ? i : `${write.variable}\n${write.path.join('\n')}`;
    const first = net.get(key);
    net.set(key, first ? { ...write, from: first.from } : write);
  }
  return [...net.values()].filter(({ from, to }) => to === undefined || !equal(from, to));
}

/** Whether a precise value had a say in the ending: in its conditions, or in what led to them. */
function hangsOnPrecise({ world }: Step, fired: Behavior[], writes: Write[]): boolean {
  const causes = new Set(
    fired.filter(({ then }) => allEffects(then).some((effect) => 'end' in effect)),
  );
  const read = new Set<string>();
  const note = (source: string): void => {
    const words = new Set(source.match(/[\p{L}\p{N}_]+/gu));
    for (const [id, { formula }] of Object.entries(world.variables)) {
      const isNamed = words.has(id) || (/\W/.test(id) && source.includes(id));
      if (!isNamed || read.has(id)) continue;
      read.add(id);
      note(formula ?? '');
    }
  };
  for (const { when, each, then, ...behavior } of causes) {
    const effects = allEffects(then).filter(
      (effect) => 'if' in effect || 'let' in effect || 'change' in effect,
    );
    note(
      JSON.stringify([
        when,
        each,
        behavior.if,
        ...effects.map((effect) => ('if' in effect ? effect.if : effect)),
      ]),
    );
    const awaited = typeof when === 'object' && 'event' in when ? when.event : '';
    for (const other of fired) {
      const raises = allEffects(other.then).some(
        (effect) => 'raise' in effect && nameMatches(awaited, effect.raise),
      );
      if (raises || writes.some(({ by, variable }) => by === other.id && read.has(variable)))
        causes.add(other);
    }
  }
  return Object.entries(world.variables).some(
    ([id, variable]) => read.has(id) && someField(variable, isPrecise),
  );
}

/** What the narrator may be told of the difference between a turn and its look ahead. */
export function forecastOf(turn: Step, ahead: Step, tracking = false): Forecast {
  const { world } = turn;
  const writes = ahead.trace.writes.slice(turn.trace.writes.length).filter(({ moved }) => moved);
  const seen = netChanges(writes).filter(
    (write) => !isHiddenFrom('model', turn, write) && !isHiddenFrom('model', ahead, write),
  );
  const isOpen = ({ variable, path }: Write): boolean =>
    fieldsAlong(world, variable, path).every(modelCanWrite);
  const forecast: Forecast = {
    changes: seen.filter((write) => !isOpen(write)),
    drifting: seen.filter(isOpen),
    notices: ahead.trace.notices
      .slice(turn.trace.notices.length)
      .flatMap(({ text }) => (ahead.unseen?.has(text) ? [] : text)),
  };
  const { ending } = ahead.trace;
  if (!ending || turn.trace.ending) return forecast;
  const ids = new Set(ahead.trace.fired.slice(turn.trace.fired.length).map(({ id }) => id));
  const fired = world.behaviors.filter(({ id }) => ids.has(id));
  if (tracking && hangsOnPrecise(turn, fired, writes)) return forecast;
  return { ...forecast, ending: { name: ending.name, words: endingWords(ahead, ending) } };
}
