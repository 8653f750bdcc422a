const CONTROLS = 'input, select, textarea, button';

/**
 * Forms add and remove rows. After a press, this moves the focus into a row that appeared, or
 * next to a button that went, so that a keyboard is never sent back to the top of the page.
 */
export function keepFocus(form: HTMLElement): () => void {
  const controls = (): HTMLElement[] => [...form.querySelectorAll<HTMLElement>(CONTROLS)];

  async function follow({ target }: MouseEvent): Promise<void> {
    const pressed = (target as Element).closest('button');
    if (!pressed || pressed.closest('dialog, [popover]') || pressed.popoverTargetElement) return;
    const before = controls();
    // A task later: this listener runs ahead of the button's own.
    await new Promise((resolve) => setTimeout(resolve));
    if (![pressed, document.body].includes(document.activeElement as HTMLElement)) return;
    const after = controls();
    const fresh = after.find((control) => !control.matches('button') && !before.includes(control));
    const near = after[Math.min(before.indexOf(pressed), after.length - 1)];
    (fresh ?? (pressed.isConnected ? pressed : near))?.focus();
  }

  form.addEventListener('click', follow, { capture: true });
  return () => form.removeEventListener('click', follow, { capture: true });
}
