import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useKnown } from '../store';
import { MessageRow, type RenderBubble } from './MessageRow';
import { RulingList } from './RulingList';

export interface ListProps {
  renderBubble?: RenderBubble;
  className?: string;
}

/** A long story is drawn from its end, this many messages at a time. */
const PAGE = 60;
const NEAR_END = 80;

export function MessageList({ renderBubble, className = '' }: ListProps): ReactNode {
  const { messages, isStreaming, streamingContent, pendingRulings } = useKnown();
  const [shown, setShown] = useState(PAGE);
  const list = useRef<HTMLDivElement>(null);
  // An opening is read from its top. After that, the list follows the end until the player scrolls.
  const follows = useRef(messages.length > 1);

  useEffect(() => {
    const element = list.current;
    if (!element?.firstElementChild) return;
    if (isStreaming) follows.current = true;
    const observer = new ResizeObserver(() => {
      if (follows.current) element.scrollTop = element.scrollHeight;
    });
    observer.observe(element.firstElementChild);
    observer.observe(element);
    return () => observer.disconnect();
  }, [isStreaming]);

  const lastTop = useRef(0);
  function onScroll({ currentTarget }: { currentTarget: HTMLElement }): void {
    const { scrollHeight, scrollTop, clientHeight } = currentTarget;
    if (scrollHeight - scrollTop - clientHeight < NEAR_END) follows.current ||= messages.length > 1;
    else if (scrollTop < lastTop.current) follows.current = false;
    lastTop.current = scrollTop;
  }

  const first = Math.max(0, messages.length - shown);
  // Rows go by their place, so a streaming reply keeps its component when it is saved.
  const rows = Array.from(
    { length: messages.length - first + (streamingContent ? 1 : 0) },
    (_, i) => <MessageRow key={first + i} index={first + i} renderBubble={renderBubble} />,
  );
  return (
    <div
      ref={list}
      className={`story-list ${className}`}
      role="region"
      aria-label="Story"
      tabIndex={0}
      onScroll={onScroll}
    >
      <div className="story-column">
        {first > 0 && (
          <button type="button" className="story-button" onClick={() => setShown(shown + PAGE)}>
            Show earlier messages
          </button>
        )}
        {rows}
        {!streamingContent && <RulingList rulings={pendingRulings} />}
        {isStreaming && <p className="story-foot animate-pulse">Writing…</p>}
      </div>
    </div>
  );
}
