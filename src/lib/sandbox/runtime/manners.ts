// The scroll position and the keyboard's focus are the player's, whatever a script would like.

const NEAR_END = 80;

/** Elements that the player has scrolled back in. Many worlds scroll to the end at every token. */
const held = new Set<Element>();

function isAwayFromEnd({ scrollHeight, scrollTop, clientHeight }: Element): boolean {
  return scrollHeight - scrollTop - clientHeight > NEAR_END;
}

function holdScrolled({ target }: Event): void {
  let element = target instanceof Element ? target : null;
  for (; element; element = element.parentElement) held.add(element);
}

const isHeld = (element: Element): boolean => held.has(element) && isAwayFromEnd(element);

function isInsideHeld(element: Element): boolean {
  return [...held].some(
    (other) =>
      other !== element &&
      other.contains(element) &&
      isAwayFromEnd(other) &&
      getComputedStyle(other).overflowY !== 'visible',
  );
}

/** Makes a method or a setter do nothing while `isBarred`. */
function bar(holder: object, name: string, isBarred: (element: Element) => boolean): void {
  const property = Object.getOwnPropertyDescriptor(holder, name);
  const part = property?.set ? 'set' : 'value';
  function barred(this: Element, ...given: unknown[]): unknown {
    return isBarred(this) ? undefined : Reflect.apply(property?.[part], this, given);
  }
  Object.defineProperty(holder, name, { ...property, [part]: barred });
}

export function keepManners(): void {
  const early = { capture: true, passive: true };
  for (const name of ['scrollTop', 'scroll', 'scrollTo', 'scrollBy'])
    bar(Element.prototype, name, isHeld);
  bar(Element.prototype, 'scrollIntoView', isInsideHeld);
  for (const type of ['wheel', 'touchmove']) addEventListener(type, holdScrolled, early);
  // A press may be asking for a scroll, and coming back to the end asks to follow it again.
  for (const type of ['click', 'keydown']) addEventListener(type, () => held.clear(), early);
  addEventListener(
    'scrollend',
    ({ target }) => target instanceof Element && !isAwayFromEnd(target) && held.clear(),
    early,
  );

  bar(HTMLElement.prototype, 'focus', () => !document.hasFocus());
  // The app knows a press in here by where the focus is, and not every press would move it.
  addEventListener('pointerdown', ({ isTrusted }) => isTrusted && focus(), early);
}
