// Hard moves, for the referee.
import { parse } from 'yaml';
import { equal, type JsonTable } from '../../src/lib/base/json';
import { isReply } from '../../src/lib/engine/story/node';
import type { Attempt } from '../../src/lib/engine/story/ruling';
import type { World } from '../../src/lib/engine/world/types';
import { scriptedModel } from '../../src/lib/models/scripted';
import type { Referee } from '../../src/lib/session/turn/narrator';
import { read, storyIn, valuesOf, worldOf } from './stories';
import type { Case } from './suite';

interface Move {
  say: string;
  does: string[];
  from?: JsonTable;
}

function attemptOf(world: World, label: string): Attempt {
  const [id, ...words] = label.split(' ');
  const action = world.actions?.find((each) => each.id === id);
  if (!action) throw new Error(`${world.id} has no action “${id}”.`);
  const [param] = Object.keys(action.params ?? {});
  return { action: id, ...(param && { params: { [param]: words.join(' ') } }) };
}

async function play(world: World, { say, from }: Move, referee?: Referee) {
  const session = await storyIn(world, from);
  const { node, error } = await session.send({ model: scriptedModel('So.'), referee }, say);
  const attempts = node && isReply(node) ? (node.input.attempts ?? []) : [];
  return { attempts, error, books: [valuesOf(session), node?.trace.ending?.name ?? ''] };
}

function caseOf(world: World, kind: string, move: Move): Case {
  const due = move.does.map((label) => attemptOf(world, label));
  const ids = (attempts: Attempt[]) => attempts.map(({ action }) => action);
  return {
    kind,
    say: move.say,
    async play({ referee }) {
      const { attempts, error, books } = await play(world, move, referee);
      const isRight = !error && equal(ids(attempts), ids(due));
      // Both stories have the same seed, and so the same dice.
      const labelled = await play(world, move, async () => due);
      const marks = {
        'Right action': isRight,
        'Right action and result': isRight && equal(books, labelled.books),
      };
      return { marks, got: error ?? attempts };
    },
  };
}

export const moveCases = (): Case[] =>
  ['market', 'station', 'manor', 'pass'].flatMap((name) => {
    const world = worldOf(read(`moves/${name}.world.yaml`));
    const kinds: Record<string, Move[]> = parse(read(`moves/${name}.yaml`));
    return Object.entries(kinds).flatMap(([kind, moves]) =>
      moves.map((move) => caseOf(world, kind, move)),
    );
  });
