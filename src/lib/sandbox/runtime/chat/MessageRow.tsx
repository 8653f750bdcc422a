import { useMemo, useState, type ReactNode } from 'react';
import type { BubbleProps } from '../../api';
import { frameMarkdown } from '../markdown';
import { useKnown, type FrameMessage } from '../store';
import { useStory } from '../use-story';
import { verbs } from '../verbs';
import { MessageTools } from './MessageTools';
import { RulingList } from './RulingList';

export type RenderBubble = (props: BubbleProps) => ReactNode;

function PlainBubble({ contentHtml }: BubbleProps): ReactNode {
  const html = useMemo(() => ({ __html: contentHtml }), [contentHtml]);
  return <div className="story-prose" dangerouslySetInnerHTML={html} />;
}

/** Calls the world's function as part of this component, so that it may use hooks. */
function WorldBubble({ render, props }: { render: RenderBubble; props: BubbleProps }): ReactNode {
  return render(props);
}

function Editor({ message, onClose }: { message: FrameMessage; onClose(): void }): ReactNode {
  const [text, setText] = useState(message.swipes[message.activeSwipeIndex]?.content ?? '');
  const save = (): unknown => verbs.editMessage(message.id, text).then(onClose);
  return (
    <div className="story-field">
      <textarea
        autoFocus
        rows={6}
        aria-label="Message"
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      <button type="button" className="story-button" onClick={onClose}>
        Cancel
      </button>
      <button type="button" className="story-button story-primary" onClick={save}>
        Save
      </button>
    </div>
  );
}

/** The row after the last message is the reply that is streaming. */
export function MessageRow(row: { index: number; renderBubble?: RenderBubble }): ReactNode {
  const { variables, streamingContent, pendingRulings } = useStory();
  const { messages } = useKnown();
  const message = messages[row.index];
  const [edited, setEdited] = useState<FrameMessage>();
  const content = message?.content ?? streamingContent;
  const props: BubbleProps = {
    content,
    contentHtml: frameMarkdown(content),
    rawContent: message?.rawContent ?? content,
    role: message?.role ?? 'assistant',
    messageIndex: row.index,
    isStreaming: !message,
    variables,
    stateSnapshot: message?.stateSnapshot ?? null,
    renderMarkdown: frameMarkdown,
  };
  if (edited && edited.id === message?.id)
    return <Editor message={edited} onClose={() => setEdited(undefined)} />;
  // The app shows the newest reply's, with Retell.
  const isPast = message !== messages.findLast(({ role }) => role === 'assistant');
  return (
    <>
      <RulingList rulings={message?.rulings ?? pendingRulings} />
      <article className={props.role === 'user' ? 'story-said' : undefined} aria-busy={!message}>
        {message?.speaker && <p className="story-speaker">{message.speaker}</p>}
        {row.renderBubble ? (
          <WorldBubble render={row.renderBubble} props={props} />
        ) : (
          <PlainBubble {...props} />
        )}
        {message?.whisper && <p className="story-whisper">{message.whisper}</p>}
        {message?.pictures.map(({ file, caption }) => (
          <img key={file} className="story-picture" src={file} alt={caption} />
        ))}
        {isPast &&
          message?.untrue.map((line) => (
            <p key={line} className="story-untrue">
              {line}
            </p>
          ))}
        {message && <MessageTools message={message} onEdit={() => setEdited(message)} />}
      </article>
    </>
  );
}
