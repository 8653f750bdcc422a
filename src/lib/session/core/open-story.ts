import type { Prompt } from '$lib/engine/prompt/build';
import type { GameState } from '$lib/engine/state/game-state';
import { diffStates } from '$lib/engine/state/patch';
import { reconcile } from '$lib/engine/step/reconcile';
import type { Scene } from '$lib/engine/step/step';
import type { NodeInput, StoryNode } from '$lib/engine/story/node';
import type { Outcome } from '$lib/engine/moves/outcome';
import type { Story, StoryStore } from '$lib/engine/story/story';
import type { Notice, Trace } from '$lib/engine/story/trace';
import { SNAPSHOT_EVERY, StoryTree } from '$lib/engine/story/tree';
import { shorten } from '$lib/base/text';
import type { Persona, Rule, World } from '$lib/engine/world/types';
import { newId } from '$lib/base/new-id';
import type { LiveReply } from './live-reply';
import { Saver } from './saver';

export interface RunnerSetup {
  world: World;
  story: Story;
  nodes?: StoryNode[];
  /** Without one, the story lives in memory only: a script, a playtest. */
  store?: StoryStore;
  persona?: Persona;
  /** Every rule that the story could switch on. */
  rules?: Rule[];
  now?: () => number;
}

export type RunnerEvent =
  /** The path, the state, the story or the world is different. */
  | { type: 'change' }
  /** `live` has grown. */
  | { type: 'stream' }
  /** This node has just happened. Moving to an old node does not repeat it. */
  | { type: 'node'; node: StoryNode }
  /** An action changed nothing, so made no node. Its sounds and code are still due. */
  | { type: 'passing'; trace: Trace }
  /** This node's prose was edited. */
  | { type: 'edit'; node: StoryNode }
  /** A notice that belongs to no node. */
  | { type: 'notice'; notice: Notice };

const PREVIEW_LENGTH = 160;
const PROMPTS_KEPT = 4;

/** An open story: its tree, where it stands, and saving. The verbs that move it are in the files beside this. */
export class StoryRunner {
  world: World;
  story: Story;
  persona?: Persona;
  rules: Rule[];
  readonly tree: StoryTree;
  readonly saver: Saver;
  readonly now: () => number;
  /** From the opening to the head. Replaced, never mutated. */
  path: readonly StoryNode[] = [];
  /** At the head, as today's world reads it. */
  state!: GameState;
  /** What had to be converted or reset because the world changed. */
  worldNotices: Notice[] = [];
  live?: LiveReply;
  /** The latest whole prompts, by node id. */
  readonly prompts = new Map<string, Prompt>();
  private stored!: GameState;
  private readonly listeners = new Set<(event: RunnerEvent) => void>();
  private queue: Promise<unknown> = Promise.resolve();

  constructor({ world, story, nodes, store, persona, rules = [], now = Date.now }: RunnerSetup) {
    this.world = world;
    this.story = story;
    this.persona = persona;
    this.rules = rules;
    this.now = now;
    this.tree = new StoryTree(nodes);
    this.saver = new Saver(store);
    this.stand(story.head);
  }

  get head(): StoryNode | undefined {
    return this.path.at(-1);
  }

  get activeRules(): Rule[] {
    return this.story.rules.flatMap((id) => this.rules.find((rule) => rule.id === id) ?? []);
  }

  /** Returns a function that stops listening. */
  on(listener: (event: RunnerEvent) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  emit(event: RunnerEvent): void {
    for (const listener of this.listeners) listener(event);
  }

  notify(text: string, style: Notice['style'] = 'info'): void {
    this.emit({ type: 'notice', notice: { text, style } });
  }

  /** Runs verbs one at a time, in the order asked: a write made during a reply lands after it. */
  inOrder<T>(verb: () => Promise<T>): Promise<T> {
    const result = this.queue.then(verb);
    this.queue = result.catch(() => undefined);
    return result;
  }

  pathTo(id: string | null): readonly StoryNode[] {
    const index = this.path.findLastIndex((node) => node.id === id);
    if (index < 0) return this.tree.pathTo(id);
    return index === this.path.length - 1 ? this.path : this.path.slice(0, index + 1);
  }

  private storedAt(id: string | null): GameState {
    return id === this.head?.id ? this.stored : this.tree.storedState(id);
  }

  stateAt(id: string | null): GameState {
    return id === this.head?.id ? this.state : reconcile(this.world, this.storedAt(id)).state;
  }

  /** What the engine needs to know for a step that follows this node. */
  sceneAfter(id: string | null, more?: Partial<Scene>): Scene {
    const now = more?.now ?? this.now();
    const { world, persona, story } = this;
    const utcOffset = -new Date(now).getTimezoneOffset();
    return { world, persona, seed: story.seed, path: this.pathTo(id), now, utcOffset, ...more };
  }

  /** Makes a node from an outcome. It is not yet in the tree. */
  nodeFrom(
    parent: string | null,
    input: NodeInput,
    { state, trace, text, thinking }: Outcome,
    more?: Partial<StoryNode>,
  ): StoryNode {
    const depth = this.pathTo(parent).length;
    return {
      id: newId(),
      parent,
      depth,
      // Siblings are ordered by this, so it must grow even if the clock does not.
      at: Math.max(this.now(), (this.tree.childrenOf(parent).at(-1)?.at ?? 0) + 1),
      input,
      text,
      patch: diffStates(this.storedAt(parent), state),
      trace,
      ...(depth > 0 && depth % SNAPSHOT_EVERY === 0 && { snapshot: state }),
      ...(thinking && { thinking }),
      ...more,
    };
  }

  /** Puts a node in the tree, moves to it and saves both in one transaction. */
  async commit(node: StoryNode, prompt?: Prompt): Promise<StoryNode> {
    this.tree.put(node);
    if (prompt) this.prompts.set(node.id, prompt);
    for (const id of [...this.prompts.keys()].slice(0, -PROMPTS_KEPT)) this.prompts.delete(id);
    const saved = this.moveTo(node.id, [node]);
    this.emit({ type: 'node', node });
    await saved;
    return node;
  }

  /** Moves the head. `changed` nodes are saved with it. */
  moveTo(id: string, changed: StoryNode[] = []): Promise<void> {
    for (const node of changed) this.tree.put(node);
    this.stand(id, changed);
    const prose = this.path.findLast((node) => node.text)?.text ?? '';
    const preview = shorten(
      prose
        .slice(0, PREVIEW_LENGTH * 2)
        .replace(/[*_#>`]/g, '')
        .replace(/\s+/g, ' '),
      PREVIEW_LENGTH,
    );
    return this.update({ head: id, turn: this.state.turn, preview }, changed);
  }

  /** Changes what belongs to the story itself. */
  async update(changes: Partial<Story>, nodes: StoryNode[] = []): Promise<void> {
    this.story = { ...this.story, ...changes, updatedAt: this.now() };
    this.emit({ type: 'change' });
    const hadFailed = this.saver.error !== undefined;
    await this.saver.save(this.story, nodes);
    if (hadFailed || this.saver.error !== undefined) this.emit({ type: 'change' });
  }

  /** Takes in what another tab saved. Nothing is written. */
  follow(story: Story, nodes: StoryNode[]): void {
    for (const node of nodes.toSorted((a, b) => a.at - b.at)) this.tree.put(node);
    this.story = story;
    this.stand(story.head, nodes);
    this.emit({ type: 'change' });
  }

  /** The story follows its world. */
  setWorld(world: World): void {
    this.world = world;
    this.stand(this.story.head);
    this.emit({ type: 'change' });
  }

  private stand(id: string | null, changed: StoryNode[] = []): void {
    const node = this.tree.get(id);
    const isPathFresh = changed.every((other) => other === node);
    this.path = node && isPathFresh ? [...this.pathTo(node.parent), node] : this.tree.pathTo(id);
    this.stored = this.tree.storedState(id);
    ({ state: this.state, notices: this.worldNotices } = reconcile(this.world, this.stored));
  }
}
