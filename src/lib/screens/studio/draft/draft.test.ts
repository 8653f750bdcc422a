import { beforeEach, expect, it, vi } from 'vitest';
import { addItem } from '$lib/authoring/edit/add';
import type { World } from '$lib/engine/world/types';
import { readWorldYaml } from '$lib/formats/yaml/world-yaml';
import { openLibrary } from '../../../../../tests/support/library';
import { reordered } from './shifts';

const library = await openLibrary();
const { WorldDraft } = await import('./draft.svelte');
const { asYaml, discardYaml, typeYaml, waitingYaml } = await import('./yaml');
type WorldDraft = InstanceType<typeof WorldDraft>;

const source = `taleloom: 1
name: Keeper
entries:
  - name: Dark
    text: Nothing.
variables:
  oil: { type: number, start: 4, max: 10 }
`;
const world = readWorldYaml(source).value as World;
let id: string;
beforeEach(async () => {
  library.disk.isFull = false;
  id = await library.createWorld({ world, source });
});

async function openTab() {
  const draft = new WorldDraft(id, (await library.loadWorld(id)) ?? { world });
  await draft.refresh();
  return draft;
}
const addEntry = (draft: WorldDraft, name: string) =>
  draft.apply(addItem(draft.world, 'entry', name).world, 'Add');
const entriesOf = (draft: WorldDraft) => draft.world.entries.map(({ name }) => name);
const edit = (draft: WorldDraft, from: string, to: string) =>
  typeYaml(draft, (waitingYaml(draft) ?? asYaml(draft).source).replace(from, to), asYaml(draft));

it('keeps the edits of two tabs, and undoes only its own', async () => {
  const [a, b] = [await openTab(), await openTab()];
  addEntry(a, 'Cellar');
  await a.flush();
  b.apply({ ...b.world, name: 'Keepers' }, 'Edit');
  await b.flush();
  expect([b.world.name, entriesOf(b)]).toEqual(['Keepers', ['Dark', 'Cellar']]);
  b.undo();
  await b.flush();
  const again = await openTab();
  expect([again.world.name, entriesOf(again)]).toEqual(['Keeper', ['Dark', 'Cellar']]);
});

it('follows another tab’s world and unfinished text', async () => {
  const [a, b] = [await openTab(), await openTab()];
  const stop = b.follow();
  addEntry(a, 'Cellar');
  edit(a, 'max: 10', 'max: [10');
  await vi.waitFor(
    () => expect([entriesOf(b), waitingYaml(b)]).toEqual([['Dark', 'Cellar'], waitingYaml(a)]),
    10_000,
  );
  stop();
});

it('joins mended YAML to the form edits made meanwhile, also on one item and over a reload', async () => {
  const before = await openTab();
  edit(before, 'max: 10 }', 'max: [12 } # a bigger tank');
  addEntry(before, 'Cellar');
  before.apply(
    { ...before.world, variables: { oil: { type: 'number', start: 7, max: 10 } } },
    'Edit',
  );
  await before.flush();
  const draft = await openTab();
  edit(draft, '[12', '12');
  expect(entriesOf(draft)).toEqual(['Dark', 'Cellar']);
  expect(draft.world.variables.oil).toMatchObject({ start: 7, max: 12 });
  expect(asYaml(draft).source).toContain('# a bigger tank');
  expect(waitingYaml(draft)).toBeUndefined();
});

it('undoes the discarding of YAML', async () => {
  const draft = await openTab();
  edit(draft, 'max: 10', 'max: [10');
  discardYaml(draft);
  expect(waitingYaml(draft)).toBeUndefined();
  draft.undo();
  expect(waitingYaml(draft)).toContain('max: [10');
});

it('moves unfinished text with its item, and brings it back with it', async () => {
  const draft = await openTab();
  const texts = () => [0, 1].map((i) => draft.unfinished.get(`/then ${i}/Formula=1`));
  draft.unfinished.set('/then 0/Formula=1', 'first +');
  draft.unfinished.set('/then 1/Formula=1', 'second +');
  draft.asOneStep('Remove', () => draft.shift(reordered('/then ', [1])));
  expect(texts()).toEqual(['second +', undefined]);
  draft.undo();
  expect(texts()).toEqual(['first +', 'second +']);
  draft.redo();
  expect(texts()).toEqual(['second +', undefined]);
});

it('holds its edits through a full disk, and says so in plain words', async () => {
  const draft = await openTab();
  library.disk.isFull = true;
  addEntry(draft, 'Cellar');
  draft.unfinished.set('/note', 'half');
  await draft.flush();
  await draft.refresh();
  expect(draft.isSaved).toBe(false);
  expect(draft.error).toContain('storage is full');
  library.disk.isFull = false;
  await draft.flush();
  expect(draft.isSaved).toBe(true);
  const again = await openTab();
  expect([entriesOf(again), again.unfinished.get('/note')]).toEqual([['Dark', 'Cellar'], 'half']);
});

it('makes one step of a run of typing in one field', async () => {
  const draft = await openTab();
  draft.typingIn = () => 'name';
  for (const name of ['K', 'Ki', 'Kit']) draft.apply({ ...draft.world, name }, 'Edit');
  draft.undo();
  expect([draft.world.name, draft.history.latest]).toEqual(['Keeper', undefined]);
});
