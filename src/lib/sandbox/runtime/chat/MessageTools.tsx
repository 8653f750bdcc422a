import {
  ArrowRightToLine,
  ChevronLeft,
  ChevronRight,
  GitBranch,
  Pencil,
  RefreshCw,
  Shuffle,
  Undo2,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { call } from '../port';
import { useKnown, type FrameMessage } from '../store';
import { verbs } from '../verbs';

export function MessageTools({
  message,
  onEdit,
}: {
  message: FrameMessage;
  onEdit(): void;
}): ReactNode {
  const { messages, isStreaming, readOnly, canUndo, canReread } = useKnown();
  const { id, swipes, activeSwipeIndex: at, chips, status, role } = message;
  const [isFirst, isLast] = [message === messages[0], message === messages.at(-1)];
  const noun = isFirst ? 'opening' : 'reply';

  const tool = (Icon: LucideIcon, label: string, run: () => unknown, isOpen = true): ReactNode => (
    <button
      type="button"
      className="story-tool"
      aria-label={label}
      title={label}
      disabled={isStreaming || readOnly || !isOpen}
      onClick={run}
    >
      <Icon aria-hidden />
    </button>
  );
  const swipe = (direction: 'left' | 'right') => () => verbs.swipeMessage(id, direction);

  if (role === 'user')
    return <div className="story-aside">{tool(Pencil, 'Edit your words', onEdit)}</div>;
  return (
    <div className="story-row story-foot">
      {[...(status === 'unfinished' ? ['Unfinished'] : []), ...chips].map((chip, i) => (
        <span key={i} className="story-chip">
          {chip}
        </span>
      ))}
      <span className="story-tools">
        {swipes.length > 1 && (isLast || !isFirst) && (
          <>
            {tool(ChevronLeft, `Previous ${noun}`, swipe('left'), at > 0)}
            {at + 1} / {swipes.length}
            {tool(ChevronRight, `Next ${noun}`, swipe('right'), at < swipes.length - 1)}
          </>
        )}
        {isLast && !isFirst && (
          <>
            {tool(RefreshCw, 'Regenerate', () => verbs.regenerateMessage(id))}
            {tool(ArrowRightToLine, 'Continue', verbs.continueLastMessage)}
          </>
        )}
        {isLast &&
          canReread &&
          tool(Shuffle, 'Read it another way', () => call('openPanel', { panel: 'reread' }))}
        {isLast && canUndo && tool(Undo2, 'Undo', verbs.undo)}
        {tool(Pencil, 'Edit', onEdit)}
        {!isLast && tool(GitBranch, 'Branch from here', () => verbs.revertToMessage(id))}
      </span>
    </div>
  );
}
