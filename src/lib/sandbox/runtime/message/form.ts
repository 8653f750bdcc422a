// What the player does in a form outlasts the frame. A script keeps its own state, so it is done again.
import type { FormStep } from '../../calls';
import { call } from '../port';

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

const CONTROL = 'input, select, textarea';
const UNKEPT = '[type=password], [type=file]';
const TYPED_IN = 'textarea, input:not([type=checkbox], [type=radio], [type=range], [type=color])';
/** A click on these reaches a control, or leaves the page. */
const UNCLICKED = 'input:not([type=button], [type=submit]), select, textarea, label, a[href]';
/** A script may draw the next part after a pause. */
const [PAUSE_MS, MOST_PAUSES] = [50, 20];

const isTicked = (control: Control): control is HTMLInputElement =>
  control.type === 'checkbox' || control.type === 'radio';

function placeOf(element: Element): number[] {
  const { parentElement: parent } = element;
  if (!parent || element === document.body) return [];
  return [...placeOf(parent), [...parent.children].indexOf(element)];
}

const elementAt = (place: number[]): Element | undefined =>
  place.reduce<Element | undefined>((parent, i) => parent?.children[i], document.body);

function doAgain(element: Element, { kind, value = '' }: FormStep): void {
  const how = { bubbles: true, cancelable: true };
  if (kind === 'click') element.dispatchEvent(new MouseEvent('click', how));
  else if (kind === 'enter')
    for (const type of ['keydown', 'keypress', 'keyup'])
      element.dispatchEvent(new KeyboardEvent(type, { ...how, key: 'Enter', keyCode: 13 }));
  else if (element.matches(CONTROL)) {
    const control = element as Control;
    if (isTicked(control)) control.checked = value === true;
    else control.value = String(value);
    for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, how));
  }
}

function stepOf(event: Event): FormStep | undefined {
  const { isTrusted, target, type } = event;
  if (!isTrusted || !(target instanceof Element) || target.matches(UNKEPT)) return undefined;
  const at = placeOf(target);
  if (type === 'click') return target.closest(UNCLICKED) ? undefined : { at, kind: 'click' };
  if (!target.matches(CONTROL)) return undefined;
  if (event instanceof KeyboardEvent)
    return event.key === 'Enter' && target.matches('input') ? { at, kind: 'enter' } : undefined;
  const control = target as Control;
  const value = isTicked(control) ? control.checked : control.value;
  return { at, kind: control.matches(TYPED_IN) ? 'type' : 'choose', value };
}

/** Tells the app of each step from now on, and does again those that it kept. */
export async function keepForm(kept: FormStep[]): Promise<void> {
  let hasBegun = false;
  const hear = (event: Event): void => {
    const step = stepOf(event);
    if (!step) return;
    hasBegun = true;
    void call('formStep', step);
  };
  for (const type of ['click', 'input', 'keydown']) addEventListener(type, hear, { capture: true });

  for (const step of kept) {
    for (let i = 0; i < MOST_PAUSES && !elementAt(step.at); i++)
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    const element = elementAt(step.at);
    // Once the player has pressed, a step done again would count as theirs.
    if (!element || hasBegun) return;
    doAgain(element, step);
    await Promise.resolve();
  }
}
