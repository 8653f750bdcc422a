import { ArrowUp, Square } from 'lucide-react';
import type { KeyboardEvent, ReactNode } from 'react';
import { isComposing } from '$lib/ui/composing';
import { call } from '../port';
import { useKnown } from '../store';
import { verbs } from '../verbs';

export function MessageInput({ className = '' }: { className?: string }): ReactNode {
  const { draft, isStreaming, readOnly } = useKnown();
  const canSend = Boolean(draft.trim()) && !readOnly && !isStreaming;
  const send = (): unknown => canSend && call('submitDraft', {});

  function onKeyDown(event: KeyboardEvent): void {
    if (isComposing(event.nativeEvent) || event.shiftKey) return;
    if (event.key === 'Escape') verbs.stopGeneration();
    if (event.key !== 'Enter' || matchMedia('(pointer: coarse)').matches) return;
    event.preventDefault();
    send();
  }

  return (
    <div className={`story-field story-composer ${className}`}>
      <textarea
        rows={1}
        aria-label="Your move"
        placeholder="Your move"
        value={draft}
        disabled={readOnly}
        onChange={(event) => verbs.setComposerDraft(event.target.value)}
        onKeyDown={onKeyDown}
      />
      {isStreaming ? (
        <button type="button" className="story-button" onClick={verbs.stopGeneration}>
          <Square aria-hidden /> Stop
        </button>
      ) : (
        <button
          type="button"
          className="story-button story-primary"
          disabled={!canSend}
          onClick={send}
        >
          <ArrowUp aria-hidden /> Send
        </button>
      )}
    </div>
  );
}
