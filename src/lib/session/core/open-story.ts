import { actionName } from '$lib/engine/behaviors/actions';
import type { CodeRunner } from '$lib/engine/behaviors/code';
import { emptyMemory, type Memory } from '$lib/engine/memory/memory';
import type { Prompt } from '$lib/engine/prompt/build';
import type { GameState } from '$lib/engine/state/game-state';
import { reconcile } from '$lib/engine/step/reconcile';
import type { Scene } from '$lib/engine/step/step';
import type { StoryNode } from '$lib/engine/story/node';
import { previewOf } from '$lib/engine/story/preview';
import type { Draft, Story, StoryRule } from '$lib/engine/story/story';
import { nameFromPath } from '$lib/engine/story/story-name';
import type { Notice, Trace } from '$lib/engine/story/trace';
import { StoryTree } from '$lib/engine/story/tree';
import { hasCode } from '$lib/engine/world/has-code';
import type { Persona, World } from '$lib/engine/world/types';
import type { AsideView } from './aside';
import type { Listener, SessionEvent } from './events';
import type { LiveReply } from './live-reply';
import { Saver } from './saver';
import type { SessionSetup } from './setup';
import { trailAfter } from './trail';
import type { TextRunner } from '$lib/engine/step/text-runner';

const TYPED_KEPT = 100;

/** A session's private state. Only its verbs see this. */
export class OpenStory {
  world: World;
  story: Story;
  persona?: Persona;
  isPersonaShared: boolean;
  rules: StoryRule[];
  draft: Draft;
  /** Settles once the store has what was typed so far, or has refused it. No request leaves before. */
  wordsSaved = Promise.resolve();
  /** The suggestion last put in the composer. */
  suggested?: string;
  /** What this tab has lately saved of its composer, to tell an echo from news. */
  typed: string[] = [];
  readonly boxesUsed = new Set<string>();
  runCode?: CodeRunner;
  texts?: TextRunner;
  readonly loadTexts: SessionSetup['loadTexts'];
  /** Another tab writes the story. */
  isFollowing = false;
  live?: LiveReply;
  /** The faces that a script has fixed for its step. */
  fixedDice?: number[];
  aside?: { view: AsideView; controller: AbortController };
  /** Set until the story is whole. Till then the path lacks its start, and no move may be made. */
  rest?: { load: NonNullable<SessionSetup['loadRest']>; reading?: Promise<void> };
  /** Set while the indexes are kept warm. It finishes them without holding up the screen. */
  finishIndexes?: (signal: AbortSignal) => Promise<void>;
  /** From the opening to the head. Replaced, never mutated. */
  path: readonly StoryNode[] = [];
  /** At the head, as today's world reads it. */
  state!: GameState;
  /** What had to be converted or reset because the world changed. */
  worldNotices: Notice[] = [];
  readonly tree: StoryTree;
  readonly saver: Saver;
  readonly memory: Memory = emptyMemory();
  /** The latest whole prompts, by node id. */
  readonly prompts = new Map<string, Prompt>();
  readonly now: () => number;
  readonly loreOnly?: boolean;
  private stored!: GameState;
  /** The nodes of the move in hand, which are not saved yet. */
  private staged: StoryNode[] = [];
  private readonly listeners = new Set<Listener>();

  constructor(setup: SessionSetup) {
    this.world = setup.world;
    this.story = setup.story;
    this.persona = setup.persona;
    this.isPersonaShared = setup.isPersonaShared ?? !setup.store;
    this.rules = setup.rules ?? [];
    this.draft = setup.draft ?? { text: '' };
    this.runCode = setup.runCode;
    this.loadTexts = setup.loadTexts;
    this.loreOnly = setup.loreOnly;
    this.rest = setup.loadRest && { load: setup.loadRest };
    this.now = setup.now ?? Date.now;
    this.tree = new StoryTree(setup.nodes);
    this.saver = new Saver(setup.story.id, setup.store);
    for (const summary of setup.summaries ?? [])
      this.memory.summaries.set(summary.lastNode, summary);
    this.stand(setup.story.head);
  }

  get head(): StoryNode | undefined {
    return this.path.at(-1);
  }

  /** Returns a function that stops listening. */
  on(listener: Listener): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  emit(event: SessionEvent): void {
    for (const listener of this.listeners) listener(event);
  }

  notify(text: string, style: Notice['style'] = 'info'): void {
    this.emit({ type: 'notice', notice: { text, style } });
  }

  /** Tells of a step that changed nothing, and so made no node. */
  pass(trace: Trace): void {
    for (const notice of trace.notices) this.emit({ type: 'notice', notice });
    this.emit({ type: 'passing', trace });
  }

  pathTo(id: string | null): readonly StoryNode[] {
    return id === this.head?.id ? this.path : this.tree.pathTo(id, this.path);
  }

  storedAt(id: string | null): GameState {
    return id === this.head?.id ? this.stored : this.tree.storedState(id);
  }

  stateAt(id: string | null): GameState {
    return id === this.head?.id ? this.state : reconcile(this.world, this.storedAt(id)).state;
  }

  /** What the engine needs to know for a step that follows this node. */
  sceneAfter(id: string | null, more?: Partial<Scene>): Scene {
    const now = more?.now ?? this.now();
    const { world, story, texts } = this;
    // Code can have the narrator repeat its prompt, so the rest is kept from the whole scene.
    const isWithheld = !this.isPersonaShared && hasCode(world);
    const persona = this.persona && isWithheld ? { name: this.persona.name } : this.persona;
    const utcOffset = -new Date(now).getTimezoneOffset();
    const { seed, kept } = story;
    const dice = this.fixedDice;
    return {
      world,
      persona,
      seed,
      kept,
      dice,
      texts,
      path: this.pathTo(id),
      utcOffset,
      ...more,
      now,
    };
  }

  /** Goes to a node without saving. `replaced` are nodes that the tree now has another copy of. */
  stand(id: string | null, replaced: StoryNode[] = []): void {
    const stale = replaced.filter((node) => this.path[node.depth]?.id === node.id);
    const sound = stale.reduce((least, { depth }) => Math.min(least, depth), Infinity);
    this.path = this.tree.pathTo(id, stale.length ? this.path.slice(0, sound) : this.path);
    this.stored = this.tree.storedState(id);
    ({ state: this.state, notices: this.worldNotices } = reconcile(this.world, this.stored));
  }

  /** Adds a node to the move in hand, and stands on it. */
  stage(node: StoryNode): StoryNode {
    this.tree.put(node);
    this.staged.push(node);
    this.stand(node.id);
    return node;
  }

  /** Saves the move in hand in one transaction. `happened` are the nodes that are news. */
  commit(happened: StoryNode[] = [...this.staged]): Promise<void> {
    return this.saveHead(this.staged.splice(0), happened);
  }

  /** Drops what is left of the move in hand. */
  abandon(): void {
    if (this.head?.id === (this.story.head ?? undefined)) return;
    for (const node of this.staged.splice(0)) this.tree.drop(node);
    this.stand(this.story.head);
    this.emit({ type: 'change' });
  }

  /** Saves a reply that is still coming, so that a closed tab reopens on it. */
  checkpoint(node: StoryNode): void {
    const nodes = [...this.staged.splice(0), node];
    this.tree.put(node);
    void this.save({ changes: { head: node.id }, nodes });
  }

  /** Moves the head. `revised` nodes are saved with it. */
  moveTo(id: string, revised: StoryNode[] = []): Promise<void> {
    for (const node of revised) this.tree.put(node);
    this.stand(id, revised);
    return this.saveHead(revised);
  }

  /** Changes what belongs to the story itself. */
  update(given: Partial<Story>, nodes?: StoryNode[]): Promise<void> {
    const changes = { ...given, updatedAt: Math.max(this.now(), this.story.updatedAt + 1) };
    this.story = { ...this.story, ...changes };
    this.emit({ type: 'change' });
    return this.save({ changes, nodes });
  }

  /** A change that brings no new words holds up no request. */
  setDraft(draft: Draft, hasNewWords = true): void {
    this.typed = [this.draft.text, ...this.typed].slice(0, TYPED_KEPT);
    this.draft = draft;
    this.emit({ type: 'draft' });
    const saved = this.save({ draft });
    if (hasNewWords) this.wordsSaved = saved;
  }

  private saveHead(nodes: StoryNode[], happened: StoryNode[] = []): Promise<void> {
    const { path, state, story, tree } = this;
    const trail = trailAfter(tree, story, path);
    const place = { head: this.head?.id ?? null, turn: state.turn, preview: previewOf(path) };
    const name = story.isAutoNamed && nameFromPath(path, (id) => actionName(this.world, id));
    const naming = name && name !== story.name && ({ name, isAutoNamed: true } as const);
    const saved = this.update({ ...place, ...naming, ...(trail && { trail }) }, nodes);
    for (const node of happened) this.emit({ type: 'node', node });
    return saved;
  }

  private async save(unsaved: Parameters<Saver['save']>[0]): Promise<void> {
    const { error } = this.saver;
    await this.saver.save(unsaved);
    if (error !== this.saver.error) this.emit({ type: 'change' });
  }
}
