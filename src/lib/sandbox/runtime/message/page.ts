import { withoutScreenHeight } from '$lib/ui/foreign-look';
import type { ScriptedPage } from '$lib/engine/rewrites/spans';
import { frameMarkdown } from '../markdown';
import { Carried } from './carried';
import { attachHandler, handlersOf, watchHandlers } from './handlers';

const RAW_TEXT = 'script, style, textarea, title, option, svg *';
const UNWANTED = 'meta, base, link, iframe, object, embed';

const isCode = ({ type }: HTMLScriptElement): boolean =>
  /^$|^module$|(java|ecma)script/i.test(type);
const randomWord = (): string => `w${crypto.getRandomValues(new Uint32Array(3)).join('')}`;

function inertHtml(html: string): DocumentFragment {
  const { content } = Object.assign(document.createElement('template'), { innerHTML: html });
  for (const element of content.querySelectorAll(`script, ${UNWANTED}`)) element.remove();
  for (const element of content.querySelectorAll('*'))
    for (const { name } of handlersOf(element)) element.removeAttribute(name);
  return content;
}

function fillTexts(element: Element, carried: Carried, isProse: boolean): void {
  for (const node of [...element.childNodes]) {
    if (!(node instanceof Text) || !carried.isIn(node.data)) continue;
    if (element instanceof HTMLScriptElement && isCode(element))
      node.data = carried.intoScript(node.data);
    else if (element.matches(RAW_TEXT)) node.data = carried.intoText(node.data);
    else {
      const as = isProse && !element.closest('pre, code') ? frameMarkdown : undefined;
      const own = node.data.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
      node.replaceWith(inertHtml(carried.intoText(own, as)));
    }
  }
}

/** The frame is as tall as its content, so a height that follows the frame's would grow for ever. */
const fitted = (html: string, screenHeight: number): string =>
  withoutScreenHeight(html).replace(
    /(?<=[\s:(,])([\d.]+)[dsl]?vh\b/g,
    (_, share: string) => `${(Number(share) * screenHeight) / 100}px`,
  );

interface DrawnPage {
  /** What the card itself wrote. */
  source: string;
  remoteScripts: string[];
  runScripts(): void;
}

export function drawPage({ spans, isWhole }: ScriptedPage, screenHeight: number): DrawnPage {
  const carried = new Carried(spans, randomWord());
  // `top` is the one window that cannot be given a stand-in.
  const source = fitted(carried.source, screenHeight).replace(
    /\bwindow\.top\b|(?<![\w$.-])top(?=\.(?:document|\$|jQuery|SillyTavern|TavernHelper|Mvu))/g,
    'window.parent',
  );
  const page = new DOMParser().parseFromString(isWhole ? source : `<body>${source}`, 'text/html');
  for (const element of page.querySelectorAll(UNWANTED)) element.remove();
  const scripts = [...page.scripts].filter(isCode);
  const handlers: Parameters<typeof attachHandler>[] = [];
  for (const element of page.querySelectorAll('*')) {
    for (const { name, value } of handlersOf(element)) {
      const holder = element === page.body ? document.body : element;
      handlers.push([holder, name, carried.intoScript(value)]);
      element.removeAttribute(name);
    }
    for (const attribute of element.attributes)
      if (carried.isIn(attribute.value)) attribute.value = carried.intoText(attribute.value);
    fillTexts(element, carried, !isWhole);
  }

  // From here on, only a script with this word runs.
  const nonce = randomWord();
  const policy = Object.assign(document.createElement('meta'), {
    httpEquiv: 'Content-Security-Policy',
    content: `script-src 'nonce-${nonce}' 'unsafe-eval'`,
  });
  document.head.append(policy, ...page.head.childNodes);
  for (const part of ['documentElement', 'body'] as const)
    for (const { name, value } of page[part].attributes) document[part].setAttribute(name, value);
  document.body.replaceChildren(...page.body.childNodes);
  for (const handler of handlers) attachHandler(...handler);
  watchHandlers(source);
  document.write = document.writeln = (...texts) =>
    document.currentScript?.insertAdjacentHTML('beforebegin', texts.join(''));

  return {
    source,
    remoteScripts: scripts.flatMap((script) => script.getAttribute('src') ?? []),
    runScripts() {
      for (const script of scripts.filter((it) => !it.hasAttribute('src'))) {
        const { type, text, id } = script;
        script.replaceWith(
          Object.assign(document.createElement('script'), { type, text, id, nonce }),
        );
      }
    },
  };
}
