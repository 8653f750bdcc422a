import type { Json, JsonTable } from '../../src/lib/base/json';

export interface Outcome {
  before: JsonTable;
  after: JsonTable;
  /** The label: `up` or `down` for a number, the new value for the rest. */
  change: JsonTable;
  valid: boolean;
}

function movement(before: Json | undefined, after: Json | undefined) {
  if (before === after) return undefined;
  if (typeof before === 'number' && typeof after === 'number')
    return after > before ? 'up' : 'down';
  return after;
}

const share = (marks: boolean[]) => {
  const right = marks.filter(Boolean).length;
  return `${right}/${marks.length} (${Math.round((100 * right) / marks.length)}%)`;
};

export function score(outcomes: Outcome[]) {
  const turns = outcomes.map(({ before, after, change }) =>
    Object.keys(before).map((id) => ({
      due: id in change,
      right: movement(before[id], after[id]) === change[id],
    })),
  );
  return {
    'Right direction': share(
      turns
        .flat()
        .filter(({ due }) => due)
        .map(({ right }) => right),
    ),
    'No false change': share(turns.map((turn) => turn.every(({ due, right }) => due || right))),
    'Valid answer': share(outcomes.map(({ valid }) => valid)),
    'Whole turn right': share(turns.map((turn) => turn.every(({ right }) => right))),
  };
}
