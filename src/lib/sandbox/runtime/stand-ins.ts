// Harmless versions of what a sandboxed frame lacks, so that ordinary web code does not throw.
import { isComposing } from '$lib/ui/composing';
import { warn } from './faults';
import { webStorages } from './storage';
import { verbs } from './verbs';

const stay = (): void => warn('World code cannot open other pages.');

/** `location` cannot be replaced on the window, so modules are handed this one. */
export const location = {
  ...{ href: 'about:srcdoc', origin: 'null', protocol: 'about:', pathname: '/' },
  ...{ host: '', hostname: '', search: '', hash: '' },
  ...{ assign: stay, replace: stay, reload: stay },
};

function followLink(event: MouseEvent, link: Element): void {
  event.preventDefault();
  const address = link.getAttribute('href') ?? '';
  if (address.startsWith('#')) document.getElementById(address.slice(1))?.scrollIntoView();
  else stay();
}

/** The browser drops a sandboxed form's submission before its handler can hear of it. */
function submit(event: Event, form: HTMLFormElement): void {
  event.preventDefault();
  if (form.noValidate || form.reportValidity())
    form.dispatchEvent(new SubmitEvent('submit', { bubbles: true, cancelable: true }));
}

function onclick(event: MouseEvent): void {
  if (event.defaultPrevented || !(event.target instanceof Element)) return;
  const link = event.target.closest('a[href]');
  const button = event.target.closest<HTMLButtonElement>('button, input');
  if (button?.type === 'submit' && button.form) submit(event, button.form);
  else if (link) followLink(event, link);
}

function onkeydown(event: KeyboardEvent): void {
  const { target, key, defaultPrevented } = event;
  if (key !== 'Enter' || isComposing(event) || defaultPrevented) return;
  if (target instanceof HTMLInputElement && target.form) submit(event, target.form);
}

export function installStandIns(): void {
  const replace = (holder: object, name: string, value: unknown): void =>
    void Object.defineProperty(holder, name, { value, configurable: true });
  for (const [name, value] of Object.entries(webStorages)) replace(window, name, value);
  replace(window, 'alert', verbs.showToast);
  replace(navigator, 'clipboard', {
    writeText: async (text: string) => verbs.copyToClipboard(text),
  });
  addEventListener('click', onclick);
  addEventListener('keydown', onkeydown);
}
