// Drives the session's and the library's verbs in random order, on two devices that merge.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { without } from '$lib/base/json';
import { withAddOns } from '$lib/engine/add-ons/compose';
import { declaredValues } from '$lib/engine/state/scope';
import { runCode } from '$lib/sandbox/interpreter/run-code';
import { Session } from '$lib/session/session';
import { openLibrary, type Library } from '../support/library';
import { saying } from '../support/narrators';
import { Device } from './device';
import { attempts, narratorOf, teller, tides, TIDES_ID, world } from './game';
import { LIBRARY_VERBS, SESSION_VERBS } from './verbs';

const libraries = [await openLibrary(), await openLibrary()];
const spares = [await openLibrary(), await openLibrary()];

const wordsIn = (value: unknown) => JSON.stringify(value)?.match(/word\d+x/g) ?? [];
const seen = ({ snapshot: { story, path, state, canUndo, canRedo }, codex }: Session) => ({
  codex: codex(),
  story,
  path,
  state,
  canUndo,
  canRedo,
});

/** The state that a new story reaches by the same moves, made with no edit, undo or failure. */
async function freshPlay({ snapshot: { world, story, path, persona } }: Session) {
  let now = 0;
  // The add-on is there throughout, so its values must be the same however it came and went.
  const sources = new Map([[TIDES_ID, { id: TIDES_ID, world: tides }]]);
  // A replay keeps each turn's speaker, even one whom the new values would have put elsewhere.
  const cast = world.cast.map(({ present, ...member }) => member);
  const host = { ...world, cast, addOns: [], variables: without(world.variables, 'tide') };
  const fresh = new Session({
    world: withAddOns(host, { sources, uses: [{ id: 'tides', from: TIDES_ID }] }),
    persona,
    runCode,
    now: () => now,
    story: { ...story, head: null },
  });
  const tellingOf = ({ raw, repeats = [] }) =>
    repeats.reduce(
      (text, repeat) =>
        text.slice(0, text.lastIndexOf(repeat)) +
        text.slice(text.lastIndexOf(repeat) + repeat.length),
      raw,
    );
  for (const { input, at, ...node } of path) {
    now = node.now ?? at;
    if (input.kind === 'opening') {
      await fresh.chooseOpening(world.openings.findIndex(({ id }) => id === input.opening));
    } else if (input.kind === 'reply') {
      if (input.follows) continue;
      const after = path.slice(node.depth + 1);
      const end = after.findIndex((next) => !next.input.follows);
      const answers = [{ input, at, ...node }, ...after.slice(0, end < 0 ? undefined : end)];
      let calls = 0;
      const narrator = {
        model: {
          ...saying('').model,
          stream(request) {
            const { input: given } = answers[calls++];
            narrator.track = given.tracking && (async () => ({ tracking: given.tracking }));
            now = answers[calls]?.now ?? answers[calls]?.at ?? now;
            return saying(tellingOf(given)).model.stream(request);
          },
        },
        track: input.tracking && (async () => ({ tracking: input.tracking })),
      };
      await fresh.send(narrator, input.said, {
        attempts: input.attempts ?? [],
        speakers: answers.map((each) => each.input.speaker ?? 'narrator'),
        whisper: input.whisper,
      });
    } else if (input.cast) {
      await fresh.direct(input.cast);
    } else if (input.kind === 'action') {
      await (typeof input.action === 'string'
        ? fresh.act(input.action)
        : fresh.tick(input.action.clock));
    } else if (input.source === 'player') {
      await fresh.correct(
        Object.fromEntries(input.writes.map(({ variable, value }) => [variable, value])),
      );
    } else {
      await fresh.writeFromCode({
        writes: input.writes.map(({ variable, value }) => ({ target: variable, op: 'add', value })),
      });
    }
  }
  return fresh;
}

async function expectSound(device: Device, kept: Set<string>) {
  const { writer, library } = device;
  await writer.idle();
  const { saveError, live } = writer.snapshot;
  expect(live).toBeUndefined();

  const stored = new Set(wordsIn(await library.readContents()));
  const onScreen = saveError
    ? wordsIn([writer.allNodes(), writer.snapshot.draft, writer.snapshot.story])
    : [];
  expect([...kept].filter((word) => !stored.has(word) && !onScreen.includes(word))).toEqual([]);
  for (const word of wordsIn(writer.allNodes())) kept.add(word);

  if (!saveError) {
    await device.catchUp();
    const reloaded = await device.open();
    expect(seen(reloaded)).toEqual(seen(writer));
    expect(reloaded.snapshot.draft.text).toBe(writer.snapshot.draft.text);
    expect(seen(device.follower)).toEqual(seen(writer));
  }

  const { path, state, world } = writer.snapshot;
  const isPlain = path.every(
    ({ edited, unfinished, input }) => !edited && !unfinished && !('carried' in input),
  );
  if (isPlain) {
    const fresh = (await freshPlay(writer)).snapshot;
    expect([declaredValues(world, fresh.state), fresh.state.turn, fresh.state.ending]).toEqual([
      declaredValues(world, state),
      state.turn,
      state.ending,
    ]);
  }
}

async function expectOneMerge(into: Library, from: Library) {
  const backups = [await into.backUp(), await from.backUp()];
  const results = [];
  for (const [i, spare] of spares.entries()) {
    await spare.wipe();
    for (const backup of i ? backups.toReversed() : backups) await spare.mergeIn(backup);
    results.push(await spare.visible());
  }
  await spares[0].mergeIn(backups[1]);
  await into.mergeIn(backups[1]);
  for (const result of [results[1], await spares[0].visible(), await into.visible()])
    expect(result).toEqual(results[0]);
}

const OFTEN = ['send', 'send', 'send', 'send', 'continue', 'undo', 'merge', 'merge', 'freeDisk'];
const step = fc.record({
  verb: fc.constantFrom(
    ...OFTEN,
    'sendToDevice',
    ...Object.keys(SESSION_VERBS),
    ...Object.keys(LIBRARY_VERBS),
  ),
  on: fc.constantFrom(0, 0, 1),
  teller,
  attempts,
  picks: fc.tuple(fc.nat(99), fc.nat(99)),
});

test('in any order of verbs, nothing is lost, a reload is the same, merges agree and the state is the path’s', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.array(step, { minLength: 1, maxLength: 30, size: 'max' }),
      async (steps) => {
        for (const library of libraries) await library.wipe();
        const storyId = await libraries[0].startStory(await libraries[0].createWorld({ world }));
        await libraries[0].storyStore.save(
          storyId,
          { seed: 12, addOns: [{ id: 'tides', from: TIDES_ID }] },
          [],
        );
        await libraries[0].createWorld({ world: tides }, TIDES_ID);
        const devices = libraries.map((library) => new Device(library, storyId));
        await (await devices[0].open()).chooseOpening();
        await libraries[1].mergeIn(await libraries[0].backUp());
        for (const device of devices) await device.reload();
        const kept = devices.map(() => new Set<string>());
        let words = 0;
        const word = () => `word${++words}x`;

        for (const { verb, on, teller, attempts, picks } of steps) {
          const device = devices[on];
          if (!(verb in SESSION_VERBS)) await device.freeDisk();
          const session = device.writer;
          let picked = 0;
          await (SESSION_VERBS[verb] ?? LIBRARY_VERBS[verb])?.({
            device,
            session,
            attempts,
            narrator: narratorOf(teller, session, word),
            pick: (items) => items[picks[picked++ % 2] % items.length],
            typed: () => [...kept[on].add(word())].at(-1),
            erases: (text) =>
              wordsIn(text).forEach((gone) => kept.forEach((each) => each.delete(gone))),
          });
          if (verb === 'merge') {
            await devices[1 - on].freeDisk();
            await expectOneMerge(device.library, libraries[1 - on]);
            for (const each of kept[1 - on]) kept[on].add(each);
          }
          if (verb === 'sendToDevice') {
            const { blob } = await device.library.writeSent({ table: 'stories', key: storyId }, 0);
            await devices[1 - on].freeDisk();
            await libraries[1 - on].mergeIn(blob);
            await expectSound(devices[1 - on], kept[1 - on]);
          }
          await expectSound(device, kept[on]);
        }
      },
    ),
    {
      seed: Number(process.env.SEED ?? 12),
      numRuns: Number(process.env.RUNS ?? 25),
      endOnFailure: true,
    },
  );
}, 600_000);
