// What a turn costs in a world of many rows, with no browser and no model.
import { scratchStory } from '../../src/lib/authoring/tests/play-script';
import { worldSchema } from '../../src/lib/engine/world/schema/world';
import { scriptedModel } from '../../src/lib/models/scripted';
import { median } from './figures';

const IN_PLAY = 3;

/** Three rows are in play. With `changesAll`, a behavior writes to every row on every turn. */
function worldOfRows(size: number, shape: 'table' | 'list', changesAll: boolean) {
  const rows = Array.from(
    { length: size },
    (_, i) => [`foe${i}`, { at: i < IN_PLAY ? 'hall' : 'crypt' }] as const,
  );
  return worldSchema.parse({
    taleloom: 1,
    name: 'Horde',
    variables: {
      room: { type: 'string', start: 'hall' },
      slain: { type: 'number' },
      here: { type: 'number', formula: 'count(foes, it.hp > 0 and it.at == room)' },
      foes: {
        type: 'json',
        show: 'it.at == room',
        rows: {
          hp: { type: 'number', start: 9, min: 0 },
          age: { type: 'number' },
          at: { type: 'string' },
        },
        start:
          shape === 'table' ? Object.fromEntries(rows) : rows.map(([id, row]) => ({ id, ...row })),
      },
    },
    behaviors: [
      {
        when: 'turn',
        each: 'foes',
        if: changesAll ? 'true' : 'it.at == room',
        then: [{ change: 'it.age: +1' }],
      },
      { when: { becomes: 'it.hp <= 0' }, each: 'foes', then: [{ change: 'slain: +1' }] },
    ],
  });
}

/** The bytes are those of every node after the opening, which holds the starting values. */
export async function playRows(
  size: number,
  shape: 'table' | 'list',
  turns: number,
  changesAll = false,
) {
  const session = await scratchStory(worldOfRows(size, shape, changesAll));
  const times = [];
  let sent = '';
  for (let turn = 0; turn < turns; turn++) {
    const adds = turn === 2 ? '[foes: push {"id": "imp", "at": "hall"}] [foes: delete "foe0"]' : '';
    const start = performance.now();
    const { prompt } = await session.send(
      { model: scriptedModel(`Ow. [foes.foe1.hp: -5] ${adds}`) },
      'I hit.',
    );
    times.push(performance.now() - start);
    sent = JSON.stringify(prompt?.messages);
  }
  const { path, state } = session.snapshot;
  const saved = path
    .slice(1)
    .map(({ patch, trace, checkpoint, snapshot }) => [patch, trace, checkpoint, snapshot]);
  return {
    turnMs: +median(times.slice(-turns / 2)).toFixed(1),
    quickestMs: +Math.min(...times).toFixed(1),
    promptBytes: sent.length,
    savedBytes: JSON.stringify(saved).length,
    valid: state.variables.slain === 1 && state.variables.here === IN_PLAY - 1,
  };
}

export async function benchRows() {
  const cases = [];
  for (const changesAll of [false, true])
    for (const shape of ['table', 'list'] as const)
      for (const rows of [1_000, 10_000]) {
        const turns = rows > 1_000 ? 12 : 60;
        cases.push({
          changesAll,
          shape,
          rows,
          turns,
          ...(await playRows(rows, shape, turns, changesAll)),
        });
      }
  return { valid: cases.every(({ valid }) => valid), cases };
}
