import type { CodeRunner } from '$lib/engine/behaviors/code';
import type { Prompt } from '$lib/engine/prompt/build';
import type { GameState } from '$lib/engine/state/game-state';
import type { Scene } from '$lib/engine/step/step';
import { stretchesOf, type Stretch } from '$lib/engine/story/branches';
import type { StoryNode } from '$lib/engine/story/node';
import type { Notice } from '$lib/engine/story/trace';
import {
  fill,
  keepPlace,
  recoverSent,
  settleSent,
  restoreReplaced,
  type,
  typeIn,
} from './core/draft';
import type { Listener } from './core/events';
import { OpenStory } from './core/open-story';
import { readWhole, readWholeSoon } from './core/rest';
import type { SessionSetup } from './core/setup';
import { keepTextsReady, lacksTexts, prepareTexts, shownOf } from './core/texts';
import { recordUsage } from './core/usage';
import { correctFact, deleteNote, pinNote, readCodex } from './memory/codex';
import { Summariser, type SummaryVerbs } from './memory/summariser';
import { keepIndexesWarm } from './memory/warm-up';
import { quickParts, snapshotOf, type Snapshot } from './snapshot';
import { nextPrompt } from './turn/prompt';
import { correctValues, runAction, tick, writeFromCode } from './verbs/act';
import { ask, closeAside, suggestMoves, writeForMe } from './verbs/aside';
import { direct, pickSpeakers } from './verbs/cast';
import { deleteMessage, editProse, editSaid, mark, replayFrom } from './verbs/edit';
import { follow, followDraft, followSummaries, setFollowing } from './verbs/follow';
import { backBefore, branchFrom, redo, switchTo, undo } from './verbs/move';
import { chooseOpening, renewOpening, switchOpening } from './verbs/open';
import { addRules, moveRule, removeRules } from './verbs/rules';
import {
  answerOn,
  continueReply,
  regenerate,
  reread,
  resay,
  retell,
  send,
  settle,
  takeWords,
  type Sending,
} from './verbs/send';
import type { Narrator } from './turn/narrator';
import type { TurnResult } from './turn/turn';
import { change, changeWorld, choosePersona, refresh, sharePersona } from './verbs/settings';

/** Something that runs beside an open story, such as its sound. It returns a function that stops it. */
export type Service = (session: Session) => () => void;

type Verb<Args extends unknown[], Result> = (open: OpenStory, ...args: Args) => Result;

/** An open story. Read its snapshot, listen for changes, and call its verbs. */
export class Session {
  readonly #open: OpenStory;
  readonly #summariser?: Summariser;
  readonly #stops = new Set<() => void>();
  #queue: Promise<unknown> = Promise.resolve();
  #whole?: Snapshot;
  #snapshot?: Snapshot;

  readonly #send = this.#move(send);
  readonly send = (narrator: Narrator, said: string, sending?: Sending): Promise<TurnResult> => {
    takeWords(this.#open, said, sending);
    return this.#send(narrator, said, sending).catch((error: unknown) => {
      settleSent(this.#open, false);
      throw error;
    });
  };
  readonly answerOn = this.#move(answerOn);
  readonly regenerate = this.#move(regenerate);
  readonly retell = this.#move(retell);
  readonly reread = this.#move(reread);
  readonly resay = this.#move(resay);
  readonly continue = this.#move(continueReply);
  readonly settle = this.#move(settle);
  readonly act = this.#move(runAction);
  readonly tick = this.#move(tick);
  readonly correct = this.#move(correctValues);
  readonly writeFromCode = this.#move(writeFromCode);
  readonly direct = this.#move(direct);
  readonly edit = this.#move(editProse);
  readonly editSaid = this.#move(editSaid);
  readonly deleteMessage = this.#move(deleteMessage);
  readonly mark = this.#move(mark);
  readonly replayFrom = this.#move(replayFrom);
  readonly undo = this.#move(undo);
  readonly redo = this.#move(redo);
  readonly branchFrom = this.#move(branchFrom);
  readonly backBefore = this.#move(backBefore);
  readonly switchTo = this.#move(switchTo);
  readonly chooseOpening = this.#move(chooseOpening);
  readonly switchOpening = this.#move(switchOpening);
  readonly renewOpening = this.#move(renewOpening);
  readonly choosePersona = this.#move(choosePersona);
  readonly sharePersona = this.#inOrder(sharePersona);
  readonly changeWorld = this.#inOrder(changeWorld);
  readonly follow = this.#inOrder(follow);

  readonly type = this.#atOnce(type);
  readonly typeIn = this.#atOnce(typeIn);
  readonly fill = this.#atOnce(fill);
  readonly restoreReplaced = this.#atOnce(restoreReplaced);
  readonly keepPlace = this.#atOnce(keepPlace);
  readonly readWhole = this.#atOnce(readWhole);
  readonly ask = this.#onceWhole(ask);
  readonly suggest = this.#onceWhole(suggestMoves);
  readonly writeForMe = this.#onceWhole(writeForMe);
  readonly closeAside = this.#atOnce(closeAside);
  readonly change = this.#atOnce(change);
  readonly pickSpeakers = this.#atOnce(pickSpeakers);
  readonly codex = this.#atOnce(readCodex);
  readonly correctFact = this.#atOnce(correctFact);
  readonly deleteNote = this.#atOnce(deleteNote);
  readonly pinNote = this.#atOnce(pinNote);
  readonly addRules = this.#atOnce(addRules);
  readonly removeRules = this.#atOnce(removeRules);
  readonly moveRule = this.#atOnce(moveRule);
  readonly recordUsage = this.#atOnce(recordUsage);
  readonly shown = this.#atOnce(shownOf);
  readonly nextPrompt = this.#atOnce(nextPrompt);
  readonly refresh = this.#atOnce(refresh);
  readonly followSummaries = this.#atOnce(followSummaries);
  readonly followDraft = this.#atOnce(followDraft);
  readonly setFollowing = this.#atOnce(setFollowing);

  constructor(setup: SessionSetup) {
    const open = (this.#open = new OpenStory(setup));
    const { findSummaryModel, store } = setup;
    recoverSent(open);
    open.on(({ type }) => {
      if (type === 'change') this.#whole = undefined;
      this.#snapshot = undefined;
    });
    if (findSummaryModel) this.#summariser = new Summariser(open, findSummaryModel, store);
  }

  get snapshot(): Snapshot {
    this.#whole ??= snapshotOf(this.#open, this.#summariser);
    return (this.#snapshot ??= { ...this.#whole, ...quickParts(this.#open) });
  }

  /** Absent where no summaries are written. */
  get summaries(): SummaryVerbs | undefined {
    return this.#summariser;
  }

  /** Returns a function that stops listening. */
  on(listener: Listener): () => void {
    return this.#open.on(listener);
  }

  notify(text: string, style?: Notice['style']): void {
    this.#open.notify(text, style);
  }

  /** Stops whatever a model is writing. */
  stop(): void {
    this.#open.live?.controller.abort();
    if (this.#open.aside?.view.isWriting) this.closeAside();
  }

  /** Fixes the faces of each move's first dice, until it is called with none. For scripts. */
  fixDice(faces?: number[]): void {
    this.#open.fixedDice = faces;
  }

  /** With none, behaviors' code does not run. */
  runCodeWith(runner: CodeRunner | undefined): void {
    this.#open.runCode = runner;
  }

  /** Writes whatever a failed save left behind. */
  saveAgain(): Promise<void> {
    return this.#open.update({});
  }

  /** Settles when all that was asked for so far is done and saved. */
  async idle(): Promise<void> {
    await this.#queue;
    await this.#open.saver.save({});
  }

  /** Starts its memory and these services. They run until it is closed. */
  start(services: Service[] = []): void {
    if (this.#open.rest) this.#stops.add(readWholeSoon(this.#open));
    this.#stops.add(keepIndexesWarm(this.#open));
    if (this.#summariser) this.#stops.add(this.#summariser.start());
    this.#stops.add(keepTextsReady(this.#open));
    for (const service of services) this.#stops.add(service(this));
  }

  /** A reply that is being written is kept, and saved before the services let go. */
  async close(): Promise<void> {
    this.stop();
    this.closeAside();
    await this.idle();
    for (const stop of this.#stops) stop();
    this.#stops.clear();
  }

  /** Oldest first, the node itself among them. */
  alternativesOf(node: StoryNode): readonly StoryNode[] {
    const siblings = this.#open.tree.childrenOf(node.parent);
    return siblings.some(({ id }) => id === node.id) ? siblings : [node, ...siblings];
  }

  /** The whole tree, for a map of it. */
  branches(): Stretch[] {
    return stretchesOf(this.#open.tree, this.#open.path);
  }

  /** On every branch, once the story is whole. */
  allNodes(): StoryNode[] {
    return this.#open.tree.all();
  }

  stateAt(id: string | null): GameState {
    return this.#open.stateAt(id);
  }

  sceneAfter(id: string | null, more?: Partial<Scene>): Scene {
    return this.#open.sceneAfter(id, more);
  }

  /** Kept for the latest turns only. */
  promptOf(id: string): Prompt | undefined {
    return this.#open.prompts.get(id);
  }

  #atOnce<Args extends unknown[], Result>(verb: Verb<Args, Result>): (...args: Args) => Result {
    return (...args) => verb(this.#open, ...args);
  }

  #onceWhole<Args extends unknown[], Result>(
    verb: Verb<Args, Result | Promise<Result>>,
  ): (...args: Args) => Promise<Result> {
    return async (...args) => {
      if (this.#open.rest) await readWhole(this.#open);
      return verb(this.#open, ...args);
    };
  }

  /** Verbs run one at a time, in the order asked: a write made during a reply lands after it. */
  #inOrder<Args extends unknown[], Result>(
    verb: Verb<Args, Result | Promise<Result>>,
  ): (...args: Args) => Promise<Result> {
    return (...args) => {
      const result = this.#queue.then(() => this.#onceWhole(verb)(...args));
      this.#queue = result.catch(() => this.#open.abandon());
      return result;
    };
  }

  #move<Args extends unknown[], Result>(
    verb: Verb<Args, Promise<Result>>,
  ): (...args: Args) => Promise<Result> {
    return this.#inOrder((open, ...args: Args) => {
      if (open.isFollowing) throw new Error('Another tab is writing this story.');
      if (!lacksTexts(open)) return verb(open, ...args);
      return prepareTexts(open).then(() => verb(open, ...args));
    });
  }
}
