// Controls that switch the entries bound to a lore slot.
import { useEffect, type ReactNode } from 'react';
import { call, gathering } from './port';
import { useKnown } from './store';

interface SlotProps {
  slotId: string;
  className?: string;
}

const mounted = new Set<{ id: string }>();
const report = gathering(() => call('mountSlots', { slots: [...mounted].map(({ id }) => id) }));

const switchSlots = (slots: [string, boolean][]): unknown => call('switchSlots', { slots });

/** On for the turns that are sent while it is mounted. */
export function LoreSlot({ id, children }: { id: string; children?: ReactNode }): ReactNode {
  useEffect(() => {
    const slot = { id };
    mounted.add(slot);
    void report([]);
    return () => {
      mounted.delete(slot);
      void report([]);
    };
  }, [id]);
  return children;
}

export function LoreButton({
  slotId,
  label,
  children,
  className = '',
  others = [],
}: SlotProps & { label?: string; children?: ReactNode; others?: string[] }): ReactNode {
  const { slotsOn } = useKnown();
  const isOn = slotsOn.includes(slotId);
  const ousted = others.filter((id) => slotsOn.includes(id));
  const press = (): unknown =>
    switchSlots([...ousted.map((id): [string, boolean] => [id, false]), [slotId, !isOn]]);
  return (
    <button
      type="button"
      className={`story-button ${className}`}
      aria-pressed={isOn}
      onClick={press}
    >
      {children ?? label ?? slotId}
    </button>
  );
}

export function LoreSwitch({
  slotId,
  label,
  onLabel = 'On',
  offLabel = 'Off',
  className = '',
}: SlotProps & { label?: string; onLabel?: string; offLabel?: string }): ReactNode {
  const isOn = useKnown().slotsOn.includes(slotId);
  return (
    <button
      type="button"
      role="switch"
      className={`story-button ${className}`}
      aria-checked={isOn}
      onClick={() => switchSlots([[slotId, !isOn]])}
    >
      {label} {isOn ? onLabel : offLabel}
    </button>
  );
}

/** At most one of its slots is on. */
export function LoreGroup({ slots = [] }: { slots?: { id: string; label?: string }[] }): ReactNode {
  const ids = slots.map(({ id }) => id);
  return (
    <div role="group" className="story-row">
      {slots.map(({ id, label }) => (
        <LoreButton key={id} slotId={id} label={label} others={ids} />
      ))}
    </div>
  );
}

export function LorePanel({
  title,
  children,
}: {
  title?: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <section className="story-panel" aria-label={title}>
      {title && <h2>{title}</h2>}
      <div className="story-row">{children}</div>
    </section>
  );
}
