// The ways that a player asks for a reply.
import { addressedIn, whisperedTo } from '$lib/engine/cast/addressed';
import { findMember, NARRATOR, presentMembers } from '$lib/engine/state/cast';
import { retellingOf } from '$lib/engine/prompt/follow-ups';
import type { Attempt } from '$lib/engine/story/ruling';
import {
  isJoined,
  isReply,
  isTurn,
  lastMove,
  type ReplyNode,
  type StoryNode,
} from '$lib/engine/story/node';
import type { Casting } from '$lib/engine/story/story';
import { isHidden } from '$lib/engine/story/messages';
import { editBox, markSent, settleSent, typeIn } from '../core/draft';
import type { OpenStory } from '../core/open-story';
import type { Press } from '../core/press';
import type { Narrator } from '../turn/narrator';
import type { TurnRequest } from '../turn/pending-turn';
import { takeTurn, type TurnResult } from '../turn/turn';
import { isRefused, requestOf, stageAgain, stageInput, withWitnesses } from './step';

export interface Sending {
  /** The words as they stood in the composer. */
  typed?: string;
  /** An action that the same press runs first, so that the narrator hears of what it changed. */
  action?: Attempt;
  /** What the words are to be read as, in place of the referee's reading. */
  attempts?: Attempt[];
  hint?: string;
  press?: Press;
  /** Who answers, in order: ids of the cast, or the narrator. With none, whoever is addressed. */
  speakers?: string[];
  /** Only the first of them hears it. */
  whisper?: boolean;
  /** The most who answer. */
  most?: number;
}

const NO_REPLY = { error: 'There is no reply yet.' };

const isCorrection = ({ input }: StoryNode): boolean =>
  input.kind === 'correction' && input.source === 'player';

/** The newest reply, with what was done after it. */
function newestReply({ path }: OpenStory): [reply?: ReplyNode, ...after: StoryNode[]] {
  const reply = path.findLast(isReply);
  return reply ? [reply, ...path.slice(reply.depth + 1)] : [];
}

/** Plays a turn as the end of a move, with `carried` done again after it. */
async function playTurn(
  open: OpenStory,
  request: TurnRequest,
  { before = [], carried = [] }: { before?: StoryNode[]; carried?: StoryNode[] } = {},
): Promise<TurnResult> {
  const { choice } = request.narrator ?? {};
  if (choice && !open.story.model) void open.update({ model: choice });
  const witnesses = request.earlier && withWitnesses(open, request.earlier).witnesses;
  const result = await takeTurn(open, { ...request, witnesses });
  if (result.node) {
    for (const node of carried) await stageAgain(open, node);
    await open.commit([...before, result.node]);
  } else {
    open.abandon();
    await open.moveTo(open.story.head ?? '');
  }
  return result;
}

/** The others who were called on answer in turn, as one move with the first. A failure or a stop ends it. */
async function answerInTurn(
  open: OpenStory,
  { narrator, hint }: Pick<TurnRequest, 'narrator' | 'hint'>,
  first: TurnResult,
  most = Infinity,
): Promise<TurnResult> {
  let last = first;
  const later = first.later?.slice(0, most - 1) ?? [];
  for (let id; (id = later[0]) !== undefined; later.shift()) {
    const { node } = last;
    if (!node || node.unfinished || node.trace.ending) break;
    const member = findMember(open.world, id);
    if (member && !presentMembers(open.world, open.state).includes(member)) continue;
    const request = { parent: node.id, said: '', narrator, hint, speakers: [id] };
    last = await playTurn(open, { ...request, joined: true, follows: true });
    if (!last.node) break;
  }
  return { ...first, error: last.error, later: last.error && later.length ? later : undefined };
}

/** Goes on with a turn that a failure ended: finishes the newest reply, and has `later` answer. */
export async function answerOn(
  open: OpenStory,
  narrator: Narrator,
  later: string[],
): Promise<TurnResult> {
  const [node] = newestReply(open);
  if (!node || node !== open.head) return { error: 'The story has moved on since.' };
  const first = node.unfinished ? await continueReply(open, narrator) : { node };
  return answerInTurn(open, { narrator }, { ...first, later });
}

/** Takes the newest reply as it stands: accepts an unfinished one, or asks Precise tracking again. */
export async function settle(open: OpenStory, narrator?: Narrator): Promise<TurnResult> {
  const [earlier, ...carried] = newestReply(open);
  if (!earlier) return NO_REPLY;
  const { raw, repeats, tracking } = earlier.input;
  // A narrator that no longer tracks leaves the values to the directives.
  const written = { raw, repeats, tracking: narrator && !narrator.track ? undefined : tracking };
  const now = earlier.now ?? earlier.at;
  return playTurn(open, { ...requestOf(earlier), narrator, earlier, written, now }, { carried });
}

/** To play on from an unfinished reply is to accept it. */
export async function acceptUnfinished(open: OpenStory, narrator?: Narrator): Promise<void> {
  if (open.path.findLast(isReply)?.unfinished) await settle(open, narrator);
}

/** A send may have to wait for the rest of a long story. Its words leave the composer at once. */
export function takeWords(
  open: OpenStory,
  said: string,
  { typed = said, action }: Sending = {},
): void {
  if (open.rest && typed && !action && !open.isFollowing)
    markSent(open, typed, open.head?.id ?? '');
}

export async function send(
  open: OpenStory,
  narrator: Narrator,
  said: string,
  { typed = said, action, attempts, hint, press, speakers, whisper, most }: Sending = {},
): Promise<TurnResult> {
  const isKept = Boolean(typed) && !action;
  if (isKept) markSent(open, typed, open.head?.id ?? '');
  await acceptUnfinished(open, narrator);
  const from = open.head;
  if (!from) return { error: 'The story has not begun.' };
  if (isKept && open.draft.sent?.parent !== from.id) markSent(open, typed, from.id);

  const pressed = action && (await stageInput(open, { kind: 'action', ...action }));
  if (pressed && !pressed.node) open.pass(pressed.trace);
  if (pressed && isRefused(pressed)) return {};
  const before = pressed?.node ? [pressed.node] : [];
  const joined = before.length > 0 || press?.isOpenAt(from) || undefined;
  const parent = (pressed?.node ?? from).id;
  // Words that go with a press tell of its action, which must not run twice.
  const hasActed = action ?? (joined && from.input.kind === 'action');
  const request = { parent, said, narrator, joined, hint, attempts: hasActed ? [] : attempts };
  const result = await playTurn(
    open,
    { ...request, speakers, whisper: whisper || undefined },
    { before },
  );
  if (result.node) press?.made(result.node, from);
  settleSent(open, Boolean(result.node));
  return answerInTurn(open, request, result, most);
}

/** A sibling of the newest reply. The player's corrections carry over, and their actions stay behind. */
async function tellAfresh(
  open: OpenStory,
  narrator: Narrator,
  changes: (reply: ReplyNode) => Partial<TurnRequest>,
): Promise<TurnResult> {
  const [reply, ...after] = newestReply(open);
  if (!reply) return NO_REPLY;
  const carried = after.filter(isCorrection);
  const result = await playTurn(
    open,
    { ...requestOf(reply), ...changes(reply), narrator },
    { carried },
  );
  if (result.node && after.some((node) => !isCorrection(node) && !isJoined(node)))
    open.notify('What you did after the old reply stays on its branch.');
  return result;
}

/** Another telling of the same rulings. A script's dice cannot change one that was cast for them. */
export function regenerate(
  open: OpenStory,
  narrator: Narrator,
  hint?: string,
): Promise<TurnResult> {
  const dice = open.fixedDice;
  return tellAfresh(open, narrator, ({ trace }) => ({
    hint,
    ...(dice && !trace.rulings && { dice }),
  }));
}

/** Another telling, by a narrator who is told what was false in this one. */
export function retell(open: OpenStory, narrator: Narrator): Promise<TurnResult> {
  return tellAfresh(open, narrator, ({ text, trace: { facts } }) => ({
    followUp: facts && retellingOf(text, facts),
  }));
}

/** Reads the newest move as these attempts, or as none, and resolves it afresh with the same dice. */
export function reread(
  open: OpenStory,
  narrator: Narrator,
  attempts: Attempt[],
): Promise<TurnResult> {
  const turn = open.path.findLast(isTurn);
  // Another reading may move who is there to answer.
  if (turn && isReply(turn) && open.world.cast?.length)
    return resay(open, narrator, turn, turn.input.said, attempts);
  return tellAfresh(open, narrator, () => ({ attempts }));
}

/** Those who answered a turn answer its new words too, unless these call on others. */
function speakersFor(
  { world, path }: OpenStory,
  node: ReplyNode,
  said: string,
): string[] | undefined {
  const { cast = [] } = world;
  const called = (text: string): string =>
    (node.input.whisper ? whisperedTo : addressedIn)(text, cast, cast)
      .map(({ id }) => id)
      .join();
  const isForOthers = called(said) !== called(node.input.said);
  if (isForOthers && (called(said) || !node.input.whisper)) return undefined;
  const answers = [node];
  for (const next of path[node.depth]?.id === node.id ? path.slice(node.depth + 1) : []) {
    if (!isReply(next) || !next.input.follows) break;
    answers.push(next);
  }
  // The narrator may have stood in for one who was not there.
  if (called(said) && !node.input.whisper && !answers.some(({ input }) => input.speaker))
    return undefined;
  return answers.map(({ input }) => input.speaker ?? NARRATOR);
}

/** Answers other words in place of a turn's, on a new branch. A whisper stays one, and `casting` can make one. */
export async function resay(
  open: OpenStory,
  narrator: Narrator,
  node: ReplyNode,
  said: string,
  attempts?: Attempt[],
  { whisper, speakers }: Casting = {},
): Promise<TurnResult> {
  const stored = requestOf(node);
  const reading = attempts ?? (said === node.input.said ? stored.attempts : undefined);
  const request = {
    ...stored,
    said,
    narrator,
    attempts: reading,
    speakers:
      whisper && (speakers ?? !node.input.whisper) ? speakers : speakersFor(open, node, said),
    ...(whisper && { whisper }),
  };
  // Until they are answered, the words stay in their own message's editor.
  const box = editBox(node.id, 'said');
  if (said !== node.input.said) typeIn(open, box, said);
  const result = await playTurn(open, request);
  if (result.node) typeIn(open, box);
  return answerInTurn(open, request, result);
}

/** Lengthens the newest reply. After an opening or an action, the narrator takes a turn unprompted. */
export function continueReply(
  open: OpenStory,
  narrator: Narrator,
  hint?: string,
): Promise<TurnResult> {
  const [earlier, ...carried] = newestReply(open);
  // One that the narrator may not read cannot be gone on from.
  const isNewest =
    earlier &&
    earlier.text &&
    !isHidden(earlier, 'text') &&
    earlier.depth >= (lastMove(open.path)?.depth ?? 0);
  return earlier && (isNewest || earlier.unfinished)
    ? playTurn(open, { ...requestOf(earlier), narrator, earlier, hint }, { carried })
    : send(open, narrator, '', { hint });
}
