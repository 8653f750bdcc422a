// The story's tree as the flat list of messages that world code reads.
import { describeWhisper } from '$lib/engine/cast/whisper';
import type { Write } from '$lib/engine/state/operation';
import { isReply, memberName, proseOf, type StoryNode } from '$lib/engine/story/node';
import type { StoryRuling } from '$lib/sandbox/api';
import type { MessageRecord } from '$lib/sandbox/notes';
import type { Session } from '$lib/session/session';
import { chipsOf } from '../play/describe';
import { pressBefore, wordsIn } from '../story/pressed';
import { rulingsOf } from './rulings';

/** A reply's node holds two messages. The player's has this after the node's id. */
const SAID = ':said';
const MOST_CHIPS = 12;

/** What has happened since the message before. */
type Carried = Pick<MessageRecord, 'patch' | 'rulings'>;
const NOTHING: Carried = { patch: [], rulings: [] };

export interface FoundMessage {
  node: StoryNode;
  isSaid: boolean;
}

export function findMessage({ snapshot: { path } }: Session, id: string): FoundMessage | undefined {
  const isSaid = id.endsWith(SAID);
  const nodeId = isSaid ? id.slice(0, -SAID.length) : id;
  const node = path.findLast((each) => each.id === nodeId);
  return node && { node, isSaid };
}

export function alternativesOf(session: Session, node: StoryNode): StoryNode[] {
  return session.alternativesOf(node).filter(isReply);
}

export const closingOf = (node: StoryNode): string => (isReply(node) && node.input.closing) || '';

function saidRecord(id: string, said: string, at: number, carried: Carried): MessageRecord {
  return {
    id: id + SAID,
    role: 'user',
    speaker: null,
    content: said,
    rawContent: said,
    status: 'complete',
    createdAt: new Date(at).toISOString(),
    stateChanges: [],
    swipes: [{ content: said }],
    activeSwipeIndex: 0,
    model: null,
    ...carried,
    closing: '',
    untrue: [],
    chips: [],
    pictures: [],
  };
}

/** A button's changes show with the reply to its words, as on the standard screen. */
function writesOf(session: Session, node: StoryNode): Write[] {
  const press = pressBefore(session.snapshot.path[node.depth - 1], wordsIn(node));
  const isDeed = press && rulingsOf(session.snapshot.world, press.trace).length > 0;
  return [...(isDeed ? press.trace.writes : []), ...node.trace.writes];
}

function proseRecord(session: Session, node: StoryNode, carried: Carried): MessageRecord {
  const { world, state } = session.snapshot;
  const { input, text, trace } = node;
  const choices = input.kind === 'opening' ? world.openings : alternativesOf(session, node);
  const chosen = input.kind === 'opening' ? input.opening : node.id;
  const writes = isReply(node) ? writesOf(session, node) : [];
  const chips = chipsOf(world, { trace: { writes } }, state).slice(0, MOST_CHIPS);
  return {
    ...saidRecord(node.id, proseOf(node), node.at, carried),
    id: node.id,
    role: 'assistant',
    speaker: memberName(node, world) ?? null,
    rawContent: input.kind === 'reply' ? input.raw : text,
    closing: closingOf(node),
    untrue: trace.untrue ?? [],
    status: node.unfinished ? 'unfinished' : 'complete',
    stateChanges: trace.writes
      .filter(({ moved }) => moved)
      .map(({ variable, from, to }) => ({ variableId: variable, oldValue: from, newValue: to })),
    swipes: choices.map((choice) => ({ content: choice.id === chosen ? text : choice.text })),
    activeSwipeIndex: choices.findIndex(({ id }) => id === chosen),
    model: node.usage?.[0]?.model ?? null,
    chips: chips.map(({ name, change }) => `${name} ${change}`),
    pictures: (world.pictures ?? [])
      .filter(({ id }) => trace.pictures?.includes(id))
      .map(({ id, file, caption, name }) => ({ file, caption: caption ?? name ?? id })),
  };
}

/** What the frame has been told. A turn costs one message, whatever the story's length. */
export class MessageLog {
  /** For each node: how many messages end with it, and the changes that none of them carries yet. */
  private told: { node: StoryNode; count: number; carried: Carried }[] = [];
  private path?: readonly StoryNode[];
  private liveId?: string;

  constructor(private readonly session: Session) {}

  /** The rulings that no message carries yet, as of the last `changes`. */
  get pendingRulings(): StoryRuling[] {
    const { world, live } = this.session.snapshot;
    const pressed = live?.said ? [] : (this.told.at(-1)?.carried.rulings ?? []);
    return [...pressed, ...rulingsOf(world, live ?? {})];
  }

  /** Undefined if the list is as it was. */
  changes(): { keep: number; add: MessageRecord[] } | undefined {
    const { session } = this;
    const { live } = session.snapshot;
    if (this.path === session.snapshot.path && this.liveId === live?.id) return undefined;
    const before = (this.told.at(-1)?.count ?? 0) + (this.liveId ? 1 : 0);
    [this.path, this.liveId] = [session.snapshot.path, live?.id];

    const path = live ? session.sceneAfter(live.parent).path : session.snapshot.path;
    const firstStale = this.told.findIndex(({ node }, i) => node !== path[i]);
    if (firstStale >= 0) this.told.length = firstStale;
    const keep = this.told.at(-1)?.count ?? 0;
    const add: MessageRecord[] = [];
    let carried = this.told.at(-1)?.carried ?? NOTHING;
    const handOver = (): Carried => {
      const handed = carried;
      carried = NOTHING;
      return handed;
    };

    const { world } = session.snapshot;
    for (const node of path.slice(this.told.length)) {
      if (isReply(node) && node.input.said) {
        const whisper = describeWhisper(world, node.input, node.trace.speaker);
        add.push({ ...saidRecord(node.id, node.input.said, node.at, handOver()), whisper });
      }
      carried = {
        patch: carried.patch.concat(node.patch.filter(({ path: [root] }) => root === 'variables')),
        rulings: carried.rulings.concat(rulingsOf(world, node.trace)),
      };
      const isOpening = !node.parent && world.openings.length > 0;
      if (proseOf(node) || isOpening) add.push(proseRecord(session, node, handOver()));
      this.told.push({ node, count: keep + add.length, carried });
    }
    if (live?.said) add.push(saidRecord(live.id, live.said, live.since, carried));
    return add.length || keep !== before ? { keep, add } : undefined;
  }
}
