// The calls that send, redo or move through messages.
import { isReply, type StoryNode } from '$lib/engine/story/node';
import { shorten } from '$lib/base/text';
import type { Handlers } from '$lib/sandbox/calls';
import { isCommand } from '$lib/session/commands/command';
import { editProse } from '$lib/session/verbs/edit';
import { branchFrom, switchTo, undo } from '$lib/session/verbs/move';
import { chooseOpening, openingIndex } from '$lib/session/verbs/open';
import type { StoryRunner } from '$lib/session/core/open-story';
import { toast } from '$lib/ui/toasts.svelte';
import type { Play } from '../play/play.svelte';
import { alternativesOf, findMessage, type FoundMessage } from './messages';
import { mustBeWritable } from './writes';

/** Waits for the gate and for earlier writes. False: a reply is already on its way. */
export type BeginTurn = (note?: string) => Promise<boolean>;

/** Revises the player's words in place, as `editProse` does the narrator's. */
function editSaid(runner: StoryRunner, { id }: StoryNode, said: string): Promise<void> {
  return runner.inOrder(async () => {
    const old = runner.tree.get(id);
    if (!old || !isReply(old) || !runner.head) return;
    const node: StoryNode = { ...old, edited: true, input: { ...old.input, said } };
    const saved = runner.moveTo(runner.head.id, [node]);
    runner.emit({ type: 'edit', node });
    await saved;
  });
}

export function turnCalls(play: Play, beginTurn: BeginTurn): Pick<Handlers, TurnCall> {
  const { runner } = play;
  const isNewest = (node: StoryNode): boolean => node.id === runner.path.findLast(isReply)?.id;
  const backBefore = (node: StoryNode): Promise<void> =>
    branchFrom(runner, runner.tree.get(node.parent) ?? node);
  const edit = ({ node, isSaid }: FoundMessage, text: string): Promise<void> =>
    (isSaid ? editSaid : editProse)(runner, node, text);

  /** Whether there was such a message to act on. */
  async function withMessage(id: string, act: (found: FoundMessage) => unknown): Promise<boolean> {
    mustBeWritable(play);
    const found = findMessage(runner, id);
    if (found) await act(found);
    return Boolean(found);
  }

  async function regenerate(node?: StoryNode): Promise<void> {
    if (!node || !isReply(node) || !(await beginTurn())) return;
    await (isNewest(node) ? play.regenerate() : play.resay(node, node.input.said));
  }

  async function swipe(node: StoryNode, step: number): Promise<unknown> {
    if (!isReply(node)) {
      const index = openingIndex(runner) + step;
      return runner.world.openings[index] && chooseOpening(runner, index);
    }
    const alternatives = alternativesOf(runner, node);
    const next = alternatives[alternatives.findIndex(({ id }) => id === node.id) + step];
    return next ? switchTo(runner, next) : step > 0 && regenerate(node);
  }

  return {
    async sendMessage({ text, note }) {
      if (text.trim() && (await beginTurn(note))) await play.say(text.trim());
    },
    async submitDraft() {
      const typed = play.draft.trim();
      if (!isCommand(typed)) {
        if (typed && (await beginTurn()) && !isCommand(play.draft.trim())) await play.submit();
        return;
      }
      // Commands reach beyond the story, and only a press outside the frame is surely the player's.
      const run = (): unknown => play.draft.trim() === typed && play.submit();
      toast(`Run the command ${shorten(typed, 100)}?`, { action: { label: 'Run', run } });
    },
    stopGeneration: () => play.stop(),
    undo() {
      mustBeWritable(play);
      return undo(runner);
    },
    regenerateMessage: ({ message }) =>
      regenerate(message ? findMessage(runner, message)?.node : runner.path.findLast(isReply)),
    async continueLastMessage() {
      if (await beginTurn()) await play.continue();
    },
    editMessage: ({ message, text }) => withMessage(message, (found) => edit(found, text)),
    deleteMessage: ({ message }) =>
      withMessage(message, (found) =>
        isNewest(found.node) ? backBefore(found.node) : edit(found, ''),
      ),
    swipeMessage: ({ message, direction }) =>
      withMessage(message, ({ node }) => swipe(node, direction === 'left' ? -1 : 1)),
    revertToMessage: ({ message }) =>
      withMessage(message, ({ node, isSaid }) => {
        if (!isSaid || !isReply(node)) return branchFrom(runner, node);
        play.draft ||= node.input.said;
        return backBefore(node);
      }),
  };
}

type TurnCall =
  | `${'send' | 'regenerate' | 'continueLast' | 'edit' | 'delete' | 'swipe' | 'revertTo'}Message`
  | 'submitDraft'
  | 'undo'
  | 'stopGeneration';
