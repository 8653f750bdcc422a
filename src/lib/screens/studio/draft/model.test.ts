// Random sittings in Studio. Each thing typed is a new word, so it can be looked for afterwards.
import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { addItem } from '$lib/authoring/edit/add';
import { renameItem } from '$lib/authoring/edit/rename';
import { retype } from '$lib/authoring/edit/variables';
import { scratchStory } from '$lib/authoring/tests/play-script';
import type { Effect, World } from '$lib/engine/world/types';
import { readWorldYaml } from '$lib/formats/yaml/world-yaml';
import { scriptedModel } from '$lib/models/scripted';
import { openLibrary } from '../../../../../tests/support/library';

const library = await openLibrary();
const { WorldDraft } = await import('./draft.svelte');
const { asYaml, typeYaml, waitingYaml } = await import('./yaml');
type WorldDraft = InstanceType<typeof WorldDraft>;

const SOURCE = `taleloom: 1
name: Keeper
openings:
  - text: Dusk.
variables:
  gold: { type: number, start: 50 }
entries:
  - name: Dark
    text: Nothing.
behaviors:
  - name: Burn
    when: start
    then:
      - notify: Lit.
`;
const WORLD = readWorldYaml(SOURCE).value as World;
const TYPO = 'oops: [\n';
const VERBS = [
  ...['addEntry', 'writeEntry', 'addEffect', 'moveEffect', 'halfType', 'rename', 'retypeAndBack'],
  ...['yamlComment', 'yamlEntry', 'yamlTypo', 'yamlMend', 'undo', 'undoAndRedo'],
  ...['keepVersion', 'restoreVersion', 'reload', 'fullDisk', 'play'],
] as const;
const move = fc.record({ verb: fc.constantFrom(...VERBS), tab: fc.nat(1), isRacing: fc.boolean() });

const wordsIn = (value: unknown): string[] => JSON.stringify(value).match(/w\d+x/g) ?? [];
const goldId = ({ variables }: World) => Object.keys(variables)[0] ?? '';
const withEffects = (world: World, change: (then: Effect[]) => Effect[]) => ({
  ...world,
  behaviors: world.behaviors.map((each) => ({ ...each, then: change(each.then) })),
});

async function sit(moves: { verb: string; tab: number; isRacing: boolean }[]) {
  const id = await library.createWorld({ world: WORLD, source: SOURCE });
  async function open() {
    const draft = new WorldDraft(id, (await library.loadWorld(id)) ?? { world: WORLD });
    await draft.refresh();
    return draft;
  }
  const tabs = [await open(), await open()];
  const story = await scratchStory(WORLD);
  const typed = new Set<string>();
  const places: string[] = [];
  /** The words that each undo step brought, which only its own undo may take. */
  const brought = new Map<unknown, string[]>();
  let [count, gold] = [0, 50];
  const fresh = () => (typed.add(`w${++count}x`), `w${count}x`);
  const seenIn = (draft: WorldDraft) =>
    wordsIn([
      asYaml(draft).source,
      waitingYaml(draft),
      places.map((place) => draft.unfinished.get(place)),
    ]);
  const retypeYaml = (draft: WorldDraft, change: (text: string) => string) =>
    typeYaml(draft, change(waitingYaml(draft) ?? asYaml(draft).source), asYaml(draft));

  const verbs: Record<string, (draft: WorldDraft, tab: number) => unknown> = {
    addEntry: (d) => d.apply(addItem(d.world, 'entry', fresh()).world, 'Add'),
    writeEntry(d) {
      const entries = d.world.entries.map((each) =>
        each.id === 'dark' ? { ...each, keys: [...(each.keys ?? []), fresh()] } : each,
      );
      d.apply({ ...d.world, entries }, 'Edit');
    },
    addEffect: (d) =>
      d.apply(
        withEffects(d.world, (then) => [...then, { notify: fresh() }]),
        'Edit',
      ),
    moveEffect: (d) =>
      d.apply(
        withEffects(d.world, (then) => then.toReversed()),
        'Move',
      ),
    halfType: (d) => d.unfinished.set(places[places.push(`/field ${count}`) - 1] ?? '', fresh()),
    rename: (d) =>
      d.apply(
        renameItem(d.world, 'variable', goldId(d.world), { id: `coins${++count}`, name: 'Coins' }),
        'Rename',
      ),
    retypeAndBack(d) {
      const key = goldId(d.world);
      const variable = retype(d.world.variables[key] ?? { type: 'number' }, 'boolean');
      d.apply({ ...d.world, variables: { [key]: variable } }, 'Retype');
      story.refresh({ world: d.world });
      d.undo();
    },
    yamlComment: (d) =>
      retypeYaml(d, (text) => text.replace(/^( +)- notify: Lit/m, `$1# ${fresh()}\n$&`)),
    yamlEntry: (d) =>
      retypeYaml(d, (text) => text.replace('entries:\n', `$&  - { name: ${fresh()}, text: T }\n`)),
    yamlTypo: (d) => retypeYaml(d, (text) => text + TYPO),
    yamlMend: (d) => retypeYaml(d, (text) => text.replaceAll(TYPO, '')),
    undo(d) {
      for (const word of brought.get(d.history.latest) ?? []) typed.delete(word);
      d.undo();
    },
    undoAndRedo: (d) => d.history.latest && (d.undo(), d.redo()),
    keepVersion: () => library.keepVersion(id),
    async restoreVersion(d) {
      const version = await library.loadVersion(id, (await library.listVersions(id))[0] ?? 0);
      if (!version) return;
      const before = wordsIn(asYaml(d).source);
      await library.keepVersion(id);
      d.apply(version.world, 'Restore', version.source);
      story.refresh({ world: d.world });
      expectGold(d);
      const kept = await library.loadVersion(id, (await library.listVersions(id))[0] ?? 0);
      expect(wordsIn(kept)).toEqual(expect.arrayContaining(before));
      if (d.history.latest?.label === 'Restore') d.undo();
    },
    reload: async (_, tab) => (tabs[tab] = await open()),
    async fullDisk(d) {
      library.disk.isFull = true;
      verbs.addEntry?.(d, 0);
      await d.flush();
      expect(d.isSaved).toBe(false);
      library.disk.isFull = false;
    },
    async play(d) {
      await story.send({ model: scriptedModel(`A coin. [${goldId(d.world)}: +1]`) }, 'I dig.');
      gold++;
    },
  };
  const expectGold = (d: WorldDraft) =>
    expect(story.snapshot.state.variables[goldId(d.world)]).toBe(gold);

  for (const { verb, tab, isRacing } of moves) {
    const [draft, other] = [tabs[tab], tabs[1 - tab]] as [WorldDraft, WorldDraft];
    const [had, latest] = [wordsIn(asYaml(draft).source), draft.history.latest];
    // The other tab adds an entry at the same moment, before either has heard of the other.
    const races = isRacing && !['restoreVersion', 'fullDisk', 'reload'].includes(verb);
    if (races) {
      verbs.addEntry?.(other, 0);
      brought.set(other.history.latest, [`w${count}x`]);
    }
    await verbs[verb]?.(draft, tab);
    if (verb !== 'undo' && draft.history.latest !== latest)
      brought.set(
        draft.history.latest,
        wordsIn(asYaml(draft).source).filter((word) => !had.includes(word)),
      );
    for (const each of tabs) await each.flush();
    for (const each of tabs) await each.refresh();

    for (const each of tabs) {
      expect(each.isSaved).toBe(true);
      expect(seenIn(each)).toEqual(expect.arrayContaining([...typed]));
    }
    expect(tabs[0]?.world).toEqual(tabs[1]?.world);
    story.refresh({ world: (tabs[tab] as WorldDraft).world });
    expectGold(tabs[tab] as WorldDraft);
  }
  expect(seenIn(await open())).toEqual(expect.arrayContaining([...typed]));
}

it('never loses anything typed, nor a story’s values', async () => {
  // Saves then happen only where the test says, so that a failure repeats.
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  await fc.assert(
    fc.asyncProperty(fc.array(move, { minLength: 4, maxLength: 14, size: 'max' }), sit),
    { seed: 1, numRuns: 60 },
  );
  vi.useRealTimers();
});
