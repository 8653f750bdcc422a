// The page's policy lets no `onclick` run by itself, since a card's script often puts the model's
// words into `innerHTML`. The handlers that the card wrote are attached here.

const VALUE = String.raw`(?:'[^'\\]*'|"[^"\\]*"|-?[\d.]+|true|false|null|event|this(?:\.\w+)*)`;
const PLAIN_CALL = new RegExp(String.raw`^([\w$.]+\()\s*(?:${VALUE}\s*(?:,\s*)?)*\)$`);
const STATEMENT = /(?:'[^']*'|"[^"]*"|[^;'"])+/g;
const HANDLER_START = /\bon[a-z]+['"]?\s*[=,]\s*\\?["'`]/g;
const LONGEST_HANDLER = 500;

const bare = (code: string): string => code.replace(/[\\\s]/g, '');

/** Whether each statement is in one of the card's own handlers, or is such a call with other values. */
export function ownHandlers(source: string): (code: string) => boolean {
  const written = [...source.matchAll(HANDLER_START)].map(({ 0: start, index }) =>
    bare(source.slice(index + start.length, index + LONGEST_HANDLER).split('>')[0] ?? ''),
  );
  const isWritten = (start: string): boolean =>
    written.some((it) => it.startsWith(start) || it.includes(`;${start}`));
  return (code) => {
    const statements: string[] = code.match(STATEMENT) ?? [];
    return (
      code.length <= LONGEST_HANDLER &&
      bare(statements.join('')).replaceAll(';', '') === bare(code).replaceAll(';', '') &&
      (written.some((it) => it.startsWith(bare(code))) ||
        statements.every((it) => isWritten(PLAIN_CALL.exec(it.trim())?.[1] ?? bare(it))))
    );
  };
}

export function attachHandler(element: Element, name: string, code: string): void {
  Reflect.set(element, name, function (this: Element, event: Event) {
    const scoped = `with (document) with (this.form ?? {}) with (this) {${code}\n}`;
    return new Function('event', scoped).call(this, event);
  });
}

export const handlersOf = (element: Element): Attr[] =>
  [...element.attributes].filter(({ name }) => name.startsWith('on'));

/** Attaches the card's handlers to the elements that its scripts add. */
export function watchHandlers(source: string): void {
  const isOwn = ownHandlers(source);
  const attach = (element: Element): void => {
    for (const { name, value } of handlersOf(element))
      if (isOwn(value)) attachHandler(element, name, value);
  };
  new MutationObserver((changes) => {
    for (const { target, attributeName, addedNodes } of changes) {
      if (attributeName?.startsWith('on')) attach(target as Element);
      for (const added of addedNodes)
        if (added instanceof Element) [added, ...added.querySelectorAll('*')].forEach(attach);
    }
  }).observe(document.body, { subtree: true, childList: true, attributes: true });
}
