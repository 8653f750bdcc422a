// What can be done with one message. Each thing says what it does to the state, and can be undone.
import ArrowRightToLine from '@lucide/svelte/icons/arrow-right-to-line';
import BookCopy from '@lucide/svelte/icons/book-copy';
import Bookmark from '@lucide/svelte/icons/bookmark';
import Copy from '@lucide/svelte/icons/copy';
import Eye from '@lucide/svelte/icons/eye';
import EyeOff from '@lucide/svelte/icons/eye-off';
import GitBranch from '@lucide/svelte/icons/git-branch';
import Pencil from '@lucide/svelte/icons/pencil';
import RefreshCw from '@lucide/svelte/icons/refresh-cw';
import Repeat from '@lucide/svelte/icons/repeat';
import Shuffle from '@lucide/svelte/icons/shuffle';
import Scissors from '@lucide/svelte/icons/scissors';
import ScrollText from '@lucide/svelte/icons/scroll-text';
import Trash from '@lucide/svelte/icons/trash-2';
import Volume from '@lucide/svelte/icons/volume-2';
import { isHidden, type MessagePart } from '$lib/engine/story/messages';
import { isReply, lastMove, proseOf, type StoryNode } from '$lib/engine/story/node';
import { editableText } from '$lib/session/verbs/edit';
import type { MenuItem } from '$lib/ui/Menu.svelte';
import { toast } from '$lib/ui/toasts.svelte';
import { canReread, pressingOf } from '../actions/press.svelte';
import { shownProse } from '../markup/shown';
import type { Play } from '../play/play.svelte';
import { canReadAloud, readAloud } from '../reading/read-aloud';
import { steeringOf } from '../steering/steering.svelte';
import { openEdit } from './editing';

type Items = (MenuItem | false)[];

function tell(text: string, undo: () => unknown): void {
  toast(text, { topic: 'message', action: { label: 'Undo', run: undo } });
}

/** A summary that the player edited is never written again. */
function keptBySummary({ snapshot }: Play, { depth }: StoryNode): string {
  const isKept = snapshot.summaries?.placed.some(
    ({ summary, end }) => summary.edited && end > depth,
  );
  return isKept ? ' The summary that you edited may still tell of it: see The story so far.' : '';
}

/** For a verb that moves the head. Its Undo goes back to where the story stood. */
async function leave(play: Play, move: Promise<unknown>, told: string): Promise<void> {
  const { head } = play.story;
  await move;
  if (play.story.head !== head) tell(told, () => head && play.session.branchFrom(head));
}

function wordItems(play: Play, node: StoryNode, part: MessagePart): Items {
  const { session } = play;
  const words = part === 'said' && isReply(node) ? node.input.said : proseOf(node);
  const wasHidden = isHidden(node, part);
  const hide = (is: boolean): Promise<void> =>
    session.mark(node.id, part === 'said' ? { isSaidHidden: is } : { isTextHidden: is });
  return [
    Boolean(words) && {
      label: 'Copy',
      icon: Copy,
      async run() {
        const shown = await shownProse(session, node, part === 'said' ? 'player' : 'reply');
        await navigator.clipboard.writeText(shown);
        toast('Copied.');
      },
    },
    { label: 'Edit', icon: Pencil, run: () => openEdit(play, node, part) },
    Boolean(words) && {
      label: wasHidden ? 'Show to the narrator' : 'Hide from the narrator',
      icon: wasHidden ? Eye : EyeOff,
      async run() {
        await hide(!wasHidden);
        if (!wasHidden)
          tell(
            `The narrator no longer reads it. No value changed.${keptBySummary(play, node)}`,
            () => hide(false),
          );
      },
    },
  ];
}

function deleteItems(play: Play, node: StoryNode, part?: MessagePart): Items {
  const { session } = play;
  const { input } = node;
  const putBack = (): Promise<void> =>
    part === 'said' && input.kind === 'reply'
      ? session.editSaid(node.id, input.said)
      : session.edit(node.id, editableText(play.world, node));
  return [
    (part === 'said' || (part === 'text' && Boolean(node.text))) && {
      label: 'Delete',
      icon: Trash,
      danger: true,
      async run() {
        await session.deleteMessage(node.id, part);
        tell(
          `The words are gone. What the turn changed stays changed.${keptBySummary(play, node)}`,
          putBack,
        );
      },
    },
    node.parent !== null && {
      label: 'Delete from here on',
      icon: Scissors,
      danger: true,
      run: () =>
        leave(
          play,
          session.backBefore(node.id),
          'The story and its values are as before that message. The rest is kept as a branch.',
        ),
    },
  ];
}

export function saidMenu(play: Play, node: StoryNode): Items {
  const reread = {
    label: 'Read it another way',
    icon: Shuffle,
    run: () => (pressingOf(play).isRereading = true),
  };
  return [
    ...wordItems(play, node, 'said'),
    canReread(play, node) && reread,
    ...deleteItems(play, node, 'said'),
  ];
}

export function turnMenu(play: Play, node: StoryNode): Items {
  const { session, path, newStoryFrom } = play;
  const steering = steeringOf(play);
  const hasProse = isReply(node) || node.input.kind === 'opening';
  const [isHead, isNewestReply] = [node === path.at(-1), node === path.findLast(isReply)];
  return [
    isNewestReply && {
      label: 'Regenerate with a hint',
      icon: RefreshCw,
      run: () => (steering.open = 'regenerate'),
    },
    isHead &&
      hasProse && {
        label: 'Continue with a hint',
        icon: ArrowRightToLine,
        run: () => (steering.open = 'continue'),
      },
    ...(hasProse ? wordItems(play, node, 'text') : []),
    Boolean(node.text) &&
      canReadAloud() && {
        label: 'Read aloud',
        icon: Volume,
        run: async () =>
          readAloud(
            await shownProse(session, node),
            play.world,
            isReply(node) ? node.input.speaker : undefined,
          ),
      },
    {
      label: node.isBookmarked ? 'Remove the bookmark' : 'Bookmark',
      icon: Bookmark,
      run: () => session.mark(node.id, { isBookmarked: !node.isBookmarked }),
    },
    { label: 'This turn', icon: ScrollText, run: () => play.show('turn', node) },
    node.depth < (lastMove(path)?.depth ?? 0) && {
      label: 'Branch from here',
      icon: GitBranch,
      run: () =>
        leave(
          play,
          session.branchFrom(node.id),
          'The values are as they were then. The later turns are kept as a branch.',
        ),
    },
    node.parent !== null && {
      label: 'Replay from here',
      icon: Repeat,
      run: () =>
        leave(
          play,
          session.replayFrom(node.id),
          'The values were worked out afresh, on a new branch.',
        ),
    },
    newStoryFrom !== undefined && {
      label: 'New story from here',
      icon: BookCopy,
      run: () => newStoryFrom(node),
    },
    ...deleteItems(play, node, hasProse ? 'text' : undefined),
  ];
}
