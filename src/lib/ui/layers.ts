// What lies over the page: open dialogs, and the place where toasts are shown.
import { untrack } from 'svelte';
import { SvelteMap, SvelteSet } from 'svelte/reactivity';

/** How to close each open dialog, the topmost last. */
const dialogs = new SvelteMap<HTMLElement, () => void>();
const docks = new SvelteSet<HTMLElement>();

/** Counts a dialog as the topmost, until the returned function is called. */
export function addDialog(element: HTMLElement, close: () => void): () => void {
  untrack(() => dialogs.set(element, close));
  return () => dialogs.delete(element);
}

export const hasDialogIn = (element: HTMLElement | undefined): boolean =>
  [...dialogs.keys()].some((dialog) => element?.contains(dialog));

/** Closes the open menu, or else the topmost dialog. False if there is neither. */
export function closeTopLayer(): boolean {
  const menu = document.querySelector<HTMLElement>(':popover-open');
  const close = menu ? () => menu.hidePopover() : [...dialogs.values()].at(-1);
  close?.();
  return Boolean(close);
}

/** An attachment. Toasts take up room in this element, and so cover nothing. */
export function dockToasts(element: HTMLElement): () => void {
  untrack(() => docks.add(element));
  return () => docks.delete(element);
}

/** A modal dialog makes all else inert, so toasts must be inside it. */
export function toastPlace(): { element?: HTMLElement; isDocked: boolean } {
  const element = [...docks, ...dialogs.keys()].at(-1);
  return { element, isDocked: element !== undefined && docks.has(element) };
}
