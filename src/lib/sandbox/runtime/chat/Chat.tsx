import type { ReactNode } from 'react';
import { MessageInput } from './MessageInput';
import { MessageList, type ListProps } from './MessageList';

export function Chat({
  renderBubble,
  className = '',
  children,
}: ListProps & { children?: ReactNode }): ReactNode {
  return (
    <div className={`story-chat ${className}`}>
      {children}
      <MessageList renderBubble={renderBubble} />
      <MessageInput />
    </div>
  );
}
