// The calls that send, redo or move through messages.
import { openingIndex } from '$lib/engine/moves/open';
import { isReply, type StoryNode } from '$lib/engine/story/node';
import { shorten } from '$lib/base/text';
import type { Handlers } from '$lib/sandbox/calls';
import { isCommand } from '$lib/session/commands/command';
import type { Press } from '$lib/session/core/press';
import { toast } from '$lib/ui/toasts.svelte';
import type { Play } from '../play/play.svelte';
import { alternativesOf, closingOf, findMessage, type FoundMessage } from './messages';
import { mustBeWritable } from './writes';

/** Waits for the gate and for earlier writes. False: a reply is already on its way. */
export type BeginTurn = (note?: string) => Promise<boolean>;

/** A message's content ends with its closing, which the node keeps apart. */
function lessClosing(node: StoryNode, text: string): string {
  const closing = closingOf(node);
  return closing && text.endsWith(closing) ? text.slice(0, -closing.length).trimEnd() : text;
}

export function turnCalls(
  play: Play,
  beginTurn: BeginTurn,
  press: () => Press,
): Pick<Handlers, TurnCall> {
  const { session } = play;
  const isNewest = (node: StoryNode): boolean =>
    node.id === session.snapshot.path.findLast(isReply)?.id;
  const edit = ({ node, isSaid }: FoundMessage, text: string): Promise<void> =>
    isSaid ? session.editSaid(node.id, text) : session.edit(node.id, lessClosing(node, text));

  /** Whether there was such a message to act on. */
  async function withMessage(id: string, act: (found: FoundMessage) => unknown): Promise<boolean> {
    mustBeWritable(play);
    press().spend();
    const found = findMessage(session, id);
    if (found) await act(found);
    return Boolean(found);
  }

  async function regenerate(node?: StoryNode): Promise<void> {
    if (!node || !isReply(node) || !(await beginTurn())) return;
    await (isNewest(node) ? play.regenerate() : play.resay(node, node.input.said));
  }

  async function swipe(node: StoryNode, step: number): Promise<unknown> {
    if (!isReply(node)) {
      const index = openingIndex(play.snapshot) + step;
      return session.snapshot.world.openings[index] && session.chooseOpening(index);
    }
    const alternatives = alternativesOf(session, node);
    const next = alternatives[alternatives.findIndex(({ id }) => id === node.id) + step];
    return next ? session.switchTo(next.id) : step > 0 && regenerate(node);
  }

  return {
    async sendMessage({ text, note }) {
      if (text.trim() && (await beginTurn(note))) await play.say(text.trim(), { press: press() });
    },
    async submitDraft() {
      const typed = play.draft.trim();
      if (!isCommand(typed)) {
        if (typed && (await beginTurn()) && !isCommand(play.draft.trim()))
          await play.submit({ press: press() });
        return;
      }
      // Commands reach beyond the story, and only a press outside the frame is surely the player's.
      const run = (): unknown => play.draft.trim() === typed && play.submit();
      toast(`Run the command ${shorten(typed, 100)}?`, { action: { label: 'Run', run } });
    },
    stopGeneration: () => play.stop(),
    undo() {
      mustBeWritable(play);
      press().spend();
      return session.undo();
    },
    regenerateMessage: ({ message }) =>
      regenerate(
        message ? findMessage(session, message)?.node : session.snapshot.path.findLast(isReply),
      ),
    async continueLastMessage() {
      if (await beginTurn()) await play.continue();
    },
    editMessage: ({ message, text }) => withMessage(message, (found) => edit(found, text)),
    deleteMessage: ({ message }) =>
      withMessage(message, (found) =>
        isNewest(found.node)
          ? session.backBefore(found.node.id)
          : session.deleteMessage(found.node.id, found.isSaid ? 'said' : 'text'),
      ),
    swipeMessage: ({ message, direction }) =>
      withMessage(message, ({ node }) => swipe(node, direction === 'left' ? -1 : 1)),
    revertToMessage: ({ message }) =>
      withMessage(message, ({ node, isSaid }) => {
        if (!isSaid || !isReply(node)) return session.branchFrom(node.id);
        play.draft ||= node.input.said;
        return session.backBefore(node.id);
      }),
  };
}

type TurnCall =
  | `${'send' | 'regenerate' | 'continueLast' | 'edit' | 'delete' | 'swipe' | 'revertTo'}Message`
  | 'submitDraft'
  | 'undo'
  | 'stopGeneration';
