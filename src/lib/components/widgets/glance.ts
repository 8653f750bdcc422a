import type { ShownWidget } from '$lib/engine/stage/widgets';

/** Whether a widget can be read in a phone's status line. */
export const isGlance = ({ widget }: ShownWidget): boolean =>
  widget.type === 'bar' || widget.type === 'value';
