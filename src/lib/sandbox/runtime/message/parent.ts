// Cards reach into SillyTavern's page for its composer. They find these stand-ins, and nothing else.
import $ from 'jquery';
import { call } from '../port';
import { fillComposer, triggerSlash } from './slash';

export function installParent(): void {
  const page = document.implementation.createHTMLDocument();
  const box = Object.assign(page.createElement('textarea'), { id: 'send_textarea' });
  const button = Object.assign(page.createElement('button'), { id: 'send_but' });
  page.body.append(box, button);

  const typed = (): string => Reflect.get(HTMLTextAreaElement.prototype, 'value', box);
  const type = (text: string): unknown =>
    Reflect.set(HTMLTextAreaElement.prototype, 'value', text, box);
  const isCommand = (): boolean => typed().trimStart().startsWith('/');
  const fill = (): void => void (isCommand() || fillComposer(typed()));
  function send(): void {
    const text = typed();
    if (text.trim()) void (isCommand() ? triggerSlash(text) : call('sendMessage', { text }));
    type('');
  }
  Object.defineProperty(box, 'value', { get: typed, set: (text) => (type(text), fill()) });
  box.addEventListener('input', fill);
  box.addEventListener(
    'keydown',
    ({ key, keyCode }) => (key === 'Enter' || keyCode === 13) && send(),
  );
  button.addEventListener('click', send);

  const find = Object.assign(
    (what: string, within?: Element) => $(what, within ?? page),
    $ as object,
  );
  const own = { document: page, $: find, jQuery: find, postMessage: () => undefined };
  const parent: object = new Proxy(own, {
    get(target, key) {
      if (key === 'parent' || key === 'top') return parent;
      const found: unknown = Reflect.get(key in target ? target : window, key);
      // The window's own methods work only on the window.
      const isMethod =
        typeof found === 'function' && /^[a-z]/.test(String(key)) && !(key in target);
      return isMethod ? found.bind(window) : found;
    },
  });
  Object.defineProperty(window, 'parent', { value: parent });
}
