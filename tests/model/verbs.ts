// Every verb of the session and of the library, as a step that the model-based test can draw.
import { renameItem } from '$lib/authoring/edit/rename';
import { isReply } from '$lib/engine/story/node';
import type { Attempt } from '$lib/engine/story/ruling';
import { exportStory } from '$lib/formats/export';
import { Press } from '$lib/session/core/press';
import { scriptedModel } from '$lib/models/scripted';
import { Session } from '$lib/session/session';
import type { Narrator } from '$lib/session/turn/narrator';
import { importInto } from '../support/library-play';
import type { Device } from './device';
import { TIDES_ID } from './game';

export interface Given {
  device: Device;
  session: Session;
  narrator: Narrator;
  attempts: Attempt[];
  /** Picks one of a list. */
  pick<T>(items: readonly T[]): T;
  /** A new word that the player typed, which must be kept. */
  typed(): string;
  /** The player overwrites or removes these words on purpose. */
  erases(text: string | undefined): void;
}

type Verbs = Record<string, (given: Given) => unknown>;

const TIDES = { id: 'tides', from: TIDES_ID };

const onPath = ({ session, pick }: Given) => pick(session.snapshot.path).id;
const goldOf = ({ snapshot }: Session) => ('coins' in snapshot.world.variables ? 'coins' : 'gold');

/** The tabs write no summaries by themselves, so a third one does, and they follow it. */
async function updateCodex(device: Device, session: Session) {
  if (device.library.disk.isFull || session.snapshot.saveError) return session.codex();
  const model = scriptedModel(
    'So it went.\n<codex>\nperson: Osk | ferryman\n- 1 | fare | Two eels.\n</codex>',
  );
  const opened = await device.library.loadOpenedStory(device.storyId);
  const store = device.library.storyStore;
  const chronicler = new Session({ ...opened, store, findSummaryModel: async () => ({ model }) });
  chronicler.start();
  await chronicler.summaries.noteAll();
  await chronicler.close();
  await device.catchUp();
  return session.codex();
}

export const SESSION_VERBS: Verbs = {
  async send({ session, narrator, typed }) {
    session.type(`${session.snapshot.draft.text} ${typed()}`.trim());
    await session.send(narrator, session.snapshot.draft.text);
  },
  callOn: ({ session, narrator, pick }) =>
    session.send(narrator, 'Well?', {
      speakers: pick([['ada', 'ben'], ['ben', 'narrator', 'ada'], ['ben']]),
    }),
  async answerOn({ session, narrator }) {
    const { later } = await session.send(narrator, 'Well?', { speakers: ['ada', 'ben'] });
    if (later) await session.answerOn(narrator, later);
  },
  address: ({ session, narrator }) => session.send(narrator, 'Ada and Ben, listen.'),
  whisper: ({ session, narrator, pick }) =>
    session.send(narrator, 'Psst.', { speakers: [pick(['ada', 'ben'])], whisper: true }),
  pickSpeakers: ({ session, pick }) =>
    session.pickSpeakers({ speakers: [pick(['ada', 'ben'])], whisper: pick([true, false]) }),
  direct: ({ session, pick }) =>
    session.direct({
      member: pick(['ada', 'ben']),
      ...pick([{ away: true }, { away: false }, { muted: true }]),
    }),
  updateCodex: ({ device, session }) => updateCodex(device, session),
  async correctFact({ device, session, pick, typed, erases }) {
    const note = pick(await updateCodex(device, session));
    const fact = note && pick(note.facts);
    erases(fact?.text);
    return fact && session.correctFact(note, fact, typed());
  },
  async deleteNote({ device, session, pick, erases }) {
    const note = pick(await updateCodex(device, session));
    erases(JSON.stringify(note));
    return note && session.deleteNote(note);
  },
  async pinNote({ device, session, pick }) {
    const note = pick(await updateCodex(device, session));
    return note && session.pinNote(note, pick([true, false]));
  },
  goOn: ({ session, narrator }) => session.send(narrator, ''),
  pressAndSay: ({ session, narrator }) =>
    session.send(narrator, 'I buy.', { action: { action: 'buy' } }),
  async pressInFrame({ session, narrator }) {
    const press = new Press();
    await session.writeFromCode({ writes: [{ target: 'luck', op: 'add', value: 1 }] }, press);
    await session.send(narrator, 'I press.', { press });
  },
  regenerate: ({ session, narrator, pick }) =>
    session.regenerate(narrator, pick([undefined, 'Angrier.'])),
  continue: ({ session, narrator, pick }) =>
    session.continue(narrator, pick([undefined, 'Slower.'])),
  retell: ({ session, narrator }) => session.retell(narrator),
  reread: ({ session, narrator, attempts }) => session.reread(narrator, attempts),
  settle: ({ session, narrator, pick }) => session.settle(pick([narrator, undefined])),
  resay({ session, narrator, pick, typed, erases }) {
    const node = pick(session.snapshot.path.filter(isReply));
    erases(session.snapshot.draft.boxes?.[`said ${node?.id}`]);
    return node && session.resay(narrator, node, typed());
  },
  act: ({ session, pick }) => session.act(pick(['buy', 'strike'])),
  tick: ({ session }) => session.tick(5),
  correct: ({ session, pick }) => session.correct({ [goldOf(session)]: pick([0, 7, 50]) }),
  edit: (given) => given.session.edit(onPath(given), `${given.typed()} [hp: -3]`),
  editSaid({ session, pick, typed }) {
    const node = pick(session.snapshot.path.filter(isReply));
    return node && session.editSaid(node.id, typed());
  },
  deleteMessage: (given) =>
    given.session.deleteMessage(onPath(given), given.pick(['said', 'text'])),
  mark: (given) =>
    given.session.mark(onPath(given), {
      [given.pick(['isSaidHidden', 'isTextHidden', 'isBookmarked'])]: true,
    }),
  replay: (given) => given.session.replayFrom(onPath(given)),
  editAndReplay({ session, pick, typed }) {
    const node = pick(session.snapshot.path.filter(isReply));
    return node && session.replayFrom(node.id, `${typed()} [hp: -2] [trust: +2]`);
  },
  undo: ({ session }) => session.undo(),
  redo: ({ session }) => session.redo(),
  branchFrom: (given) => given.session.branchFrom(onPath(given)),
  deleteFromHereOn: (given) => given.session.backBefore(onPath(given)),
  switchTo: ({ session, pick }) => session.switchTo(pick(session.branches()).nodes[0].id),
  chooseOpening: ({ session, pick }) => session.chooseOpening(pick([0, 1])),
  switchOpening: ({ session, pick }) => session.switchOpening(pick([0, 1]), new Press()),
  type: ({ session, typed }) => session.type(`${session.snapshot.draft.text} ${typed()}`),
  typeQuestion: ({ session, typed }) =>
    session.typeIn('ask', `${session.snapshot.draft.boxes?.ask ?? ''} ${typed()}`),
  pin: ({ session, typed }) =>
    session.change({ pins: [...(session.snapshot.story.pins ?? []), typed()] }),
  note({ session, typed, erases, pick }) {
    erases(session.snapshot.story.note);
    return session.change({ note: typed(), replyLength: pick(['short', undefined]) });
  },
  addRule: ({ session, pick }) => session.addRules([pick(session.snapshot.rules)]),
  removeRule: ({ session, pick }) =>
    session.removeRules(session.snapshot.activeRules.slice(pick([0, 1]), 2)),
  moveRule({ session, pick }) {
    const rule = pick(session.snapshot.activeRules);
    return rule && session.moveRule(rule, pick([-1, 1]));
  },
  keepPlace: (given) =>
    given.session.keepPlace({
      head: given.session.snapshot.story.head,
      node: onPath(given),
      offset: 9,
    }),
  renewOpening: ({ session }) => session.renewOpening(),
  closeAside: ({ session }) => session.closeAside(),
  typeFact: ({ session, typed }) =>
    session.typeIn('pin', `${session.snapshot.draft.boxes?.pin ?? ''} ${typed()}`),
  ask: ({ session, narrator }) => session.ask(narrator.closer, 'Why?'),
  suggest: ({ session, narrator }) => session.suggest(narrator.closer),
  async writeForMe({ session, narrator, erases }) {
    // Only the player's own words need outlast the next suggestion.
    const { answer } = await session.writeForMe(narrator.closer);
    erases(answer);
  },
  restoreReplaced: ({ session }) => session.restoreReplaced(),
  correctAddOn: ({ session, pick }) =>
    'tide' in session.snapshot.world.variables && session.correct({ tide: pick([1, 5, 9]) }),
  fillDisk: ({ device }) => void (device.library.disk.isFull = true),
};

/** These run on a disk with room. */
export const LIBRARY_VERBS: Verbs = {
  reload: ({ device }) => device.reload(),
  switchTabs: ({ device }) => device.switchTabs(),
  renameStory({ device, session, typed, erases }) {
    erases(session.snapshot.story.name);
    return device.library.renameStory(device.storyId, typed());
  },
  async binAndPutBack({ device: { library, storyId }, session, pick }) {
    await library.moveToBin(
      pick([
        { kind: 'story', id: storyId },
        { kind: 'world', id: session.snapshot.story.worldId },
      ]),
    );
    await library.putBackStory(storyId);
  },
  tagWorld: ({ device, session, typed }) =>
    device.library.addTags([session.snapshot.story.worldId], [typed()]),
  async untagWorld({ device: { library }, session, pick, erases }) {
    const { worldId } = session.snapshot.story;
    const tag = pick((await library.readShelf()).find(({ id }) => id === worldId).ownTags ?? []);
    erases(tag);
    if (tag) await library.removeTag([worldId], tag);
  },
  favourite: ({ device, session, pick }) =>
    device.library.setFavourite([session.snapshot.story.worldId], pick([true, false])),
  async binManyAndUndo({ device: { library }, session }) {
    const items = [{ kind: 'world', id: session.snapshot.story.worldId }];
    await library.moveAllToBin(items);
    await library.putAllBack(items);
  },
  exportMany: async ({ device: { library } }) =>
    library.exportStoredWorlds(
      (await library.readShelf()).filter(({ isBundled }) => !isBundled),
      'zip',
    ),
  async addEntry({ device: { library }, session, typed }) {
    const base = await library.openWorld(session.snapshot.story.worldId);
    const text = typed();
    const entries = [...base.world.entries, { id: text, text }];
    await library.saveEdition(base.id, base, { world: { ...base.world, entries } });
  },
  async renameVariable({ device: { library }, session }) {
    const base = await library.openWorld(session.snapshot.story.worldId);
    const [from, to] = goldOf(session) === 'gold' ? ['gold', 'coins'] : ['coins', 'gold'];
    await library.saveEdition(base.id, base, {
      world: renameItem(base.world, 'variable', from, { id: to, name: to }),
    });
  },
  joinStory: ({ session, pick }) =>
    session.change({ addOns: [{ ...TIDES, enabled: pick([undefined, undefined, false]) }] }),
  leaveStory: ({ session, pick }) =>
    session.change({ addOns: pick([undefined, [{ id: 'tides', adjusts: true, enabled: false }]]) }),
  joinWorld: ({ device, session, pick }) =>
    device.library.saveWorldAddOns(session.snapshot.story.worldId, pick([[TIDES], [TIDES], []])),
  async updateAddOn({ device: { library }, typed }) {
    const base = await library.openWorld(TIDES_ID);
    const text = typed();
    const entries = [...base.world.entries, { id: text, text }];
    await library.saveEdition(TIDES_ID, base, { world: { ...base.world, entries } });
  },
  binAddOn: ({ device: { library }, pick }) =>
    pick([library.moveToBin, library.putBack])({ kind: 'world', id: TIDES_ID }),
  defaultAddOn: ({ device, pick }) => device.library.defaultAddOns.set(pick([[TIDES], []])),
  async renameMember({ device: { library }, session }) {
    const base = await library.openWorld(session.snapshot.story.worldId);
    const from = base.world.cast[0].id;
    const to = from === 'ada' ? 'cook' : 'ada';
    await library.saveEdition(base.id, base, {
      world: renameItem(base.world, 'member', from, { id: to, name: 'Ada' }),
    });
  },
  savePersona: ({ device, typed }) => device.library.savePersona({ id: typed(), name: 'Rin' }),
  async exportAndImport({ device: { library, storyId } }) {
    const { file, assets } = await library.loadStoryToExport(storyId);
    await importInto(library, (await exportStory(file, assets, 'story')).blob);
  },
  async exportBook({ device: { library, storyId } }) {
    await library.exportStoredStory(storyId, 'html');
  },
  async copyAndErase({ device: { library }, session }) {
    const { story, path } = session.snapshot;
    const id = await library.newStoryFrom(story, path);
    await library.erase({ kind: 'story', id });
  },
};
