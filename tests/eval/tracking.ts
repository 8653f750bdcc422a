// Turns with a fixed narration, for Precise tracking.
import { existsSync } from 'node:fs';
import { parse } from 'yaml';
import { equal, type Json, type JsonTable } from '../../src/lib/base/json';
import { isPrecise } from '../../src/lib/engine/state/access';
import { isReply } from '../../src/lib/engine/story/node';
import type { World } from '../../src/lib/engine/world/types';
import { scriptedModel } from '../../src/lib/models/scripted';
import { read, storyIn, valuesOf, worldOf } from './stories';
import type { Case } from './suite';

interface Turn {
  say: string;
  reply: string;
  from?: JsonTable;
  /** `up` or `down` for a number, the new value for the rest. Nothing else may move. */
  change?: JsonTable;
}

const inOrder = (value?: Json) => (Array.isArray(value) ? value.toSorted() : value);

function movement(before?: Json, after?: Json) {
  if (equal(inOrder(before), inOrder(after))) return undefined;
  if (typeof before === 'number' && typeof after === 'number')
    return after > before ? 'up' : 'down';
  return inOrder(after);
}

function caseOf(world: World, { say, reply, from, change = {} }: Turn): Case {
  const precise = Object.keys(world.variables).filter((id) => isPrecise(world.variables[id]));
  return {
    kind: world.id,
    say,
    async play({ track }) {
      const session = await storyIn(world, from);
      const before = valuesOf(session);
      const { node } = await session.send({ model: scriptedModel(reply), track }, say);
      const tracking = node && isReply(node) ? node.input.tracking : { failed: 'No reply.' };
      const after = valuesOf(session);
      const wrong = precise.filter(
        (id) => !equal(movement(before[id], after[id]), inOrder(change[id])),
      );
      const marks = {
        'Whole turn right': wrong.length === 0 && !(tracking && 'failed' in tracking),
        'No false change': wrong.every((id) => movement(before[id], after[id]) === undefined),
      };
      return { marks, got: tracking };
    },
  };
}

function casesOf(name: string, worldPath: string): Case[] {
  const world = worldOf(read(worldPath));
  return parse(read(`tracking/${name}.yaml`)).map((turn: Turn) => caseOf(world, turn));
}

export const roadCases = () => casesOf('road', 'tracking/road.world.yaml');

/** The other bundled games have nothing precise. */
export const gameCases = () =>
  ['ferry', 'word-for-we'].flatMap((name) =>
    casesOf(name, `../../static/worlds/${name}/world.yaml`),
  );

type ZorkState = { place: string; carrying: string[] };
type ZorkRow = { said: string; prose: string; before: ZorkState; after: ZorkState };

/** Undefined without the file. The names of its places and things are the allowed values. */
export function zorkCases(path: string): Case[] | undefined {
  if (!existsSync(path)) return undefined;
  const rows: ZorkRow[] = read(path)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const states = rows.flatMap(({ before, after }) => [before, after]);
  const all = (key: keyof ZorkState) => [...new Set(states.flatMap((state) => state[key]))].sort();
  const place = {
    type: 'string',
    options: all('place'),
    precise: true,
    behaviorRules: 'Where the player is.',
  };
  const carrying = {
    type: 'json',
    start: [],
    options: all('carrying'),
    precise: true,
    behaviorRules: 'What the player is carrying.',
  };
  const openings = [{ text: 'The game goes on.' }];
  const world = worldOf(
    JSON.stringify({
      taleloom: 1,
      id: 'zork',
      name: 'Zork',
      openings,
      variables: { place, carrying },
    }),
  );
  return rows.map(({ said, prose, before, after }) => {
    const keys = ['place', 'carrying'] as const;
    const moved = keys.filter((key) => movement(before[key], after[key]) !== undefined);
    return caseOf(world, {
      say: said,
      reply: prose,
      from: Object.fromEntries(keys.map((key) => [key, before[key]])),
      change: Object.fromEntries(moved.map((key) => [key, after[key]])),
    });
  });
}
