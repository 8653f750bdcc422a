// What the player has filled in outlasts the frame: a failed send, an Undo, a reload.
import type { FilledIn } from '../../calls';
import { call } from '../port';

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

const CONTROLS = 'input:not([type=password], [type=file], [type=hidden]), select, textarea';
const TYPED_IN = 'textarea, input:not([type=checkbox], [type=radio], [type=range], [type=color])';

const isTicked = (control: Control): control is HTMLInputElement =>
  control.type === 'checkbox' || control.type === 'radio';

function controlsByKey(): Map<string, Control> {
  return new Map(
    [...document.querySelectorAll<Control>(CONTROLS)].map((it, i) => [it.id || `#${i}`, it]),
  );
}

function fillIn(control: Control, value: string | boolean): void {
  if (isTicked(control)) control.checked = value === true;
  else control.value = String(value);
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
}

/** Puts back what was kept, as each control appears, and keeps what the player enters from now on. */
export function keepForm(kept: FilledIn): void {
  const [entered, waiting] = [new Map(kept), new Map(kept)];
  const putBack = (): void => {
    for (const [key, value] of waiting) {
      const control = controlsByKey().get(key);
      if (control && waiting.delete(key)) fillIn(control, value);
    }
  };
  putBack();
  new MutationObserver(putBack).observe(document.body, { subtree: true, childList: true });

  let hasWords = kept.length > 0;
  const hear = ({ isTrusted, target }: Event): void => {
    const [key, control] =
      (isTrusted && [...controlsByKey()].find(([, it]) => it === target)) || [];
    if (!key || !control) return;
    // The latest comes last, so that of two radio buttons it is the one left on.
    entered.delete(key);
    entered.set(key, isTicked(control) ? control.checked : control.value);
    // Switches and menus alone may show the story's values, which must follow Undo.
    hasWords ||= control.matches(TYPED_IN);
    if (hasWords) void call('keepForm', { filled: [...entered] });
  };
  addEventListener('input', hear, { capture: true });
}
