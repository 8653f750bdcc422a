import { on } from 'svelte/events';
import { createSubscriber } from 'svelte/reactivity';
import type { MessageLook } from '$lib/ui/foreign-look';

const trackTheme = createSubscriber((update) => {
  const observer = new MutationObserver(update);
  observer.observe(document.documentElement, { subtree: true, attributeFilter: ['data-theme'] });
  const stop = on(matchMedia('(prefers-color-scheme: dark)'), 'change', update);
  return () => (stop(), observer.disconnect());
});

/** The colours around an element. An effect that calls this runs again when the theme changes. */
export function lookAround(element: HTMLElement): MessageLook {
  trackTheme();
  const probe = document.createElement('span');
  probe.style.cssText = 'display:none;background:var(--page);outline-color:var(--speech)';
  element.after(probe);
  const { color, backgroundColor, outlineColor } = getComputedStyle(probe);
  probe.remove();
  return { text: color, page: backgroundColor, speech: outlineColor };
}
