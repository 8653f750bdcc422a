// Models and memory are the app's business, so these open its own dialogs, outside the frame.
import { Cpu } from 'lucide-react';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { call } from './port';

interface ModalProps {
  open?: boolean;
  onClose?(): void;
}

function opening(panel: 'model' | 'story'): (props: ModalProps) => null {
  return function Modal({ open, onClose }) {
    const handOver = useEffectEvent(() => {
      void call('openPanel', { panel });
      onClose?.();
    });
    useEffect(() => {
      if (open) handOver();
    }, [open]);
    return null;
  };
}

export const ModelPickerModal = opening('model');
export const SessionMemoryModal = opening('story');

export function ModelTrigger({ onClick }: { onClick?(): void }): ReactNode {
  const open = (): unknown => call('openPanel', { panel: 'model' });
  return (
    <button type="button" className="story-button" onClick={onClick ?? open}>
      <Cpu aria-hidden /> Model
    </button>
  );
}
