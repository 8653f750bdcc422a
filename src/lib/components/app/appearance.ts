export const APPEARANCES = { system: 'Match this device', light: 'Light', dark: 'Dark' };
export type Appearance = keyof typeof APPEARANCES;

// It is kept in localStorage, which can be read before the first paint.
const KEY = 'taleloom-appearance';

export function currentAppearance(): Appearance {
  const stored = localStorage.getItem(KEY);
  return stored === 'light' || stored === 'dark' ? stored : 'system';
}

export function applyAppearance(chosen?: Appearance): void {
  if (chosen) localStorage.setItem(KEY, chosen);
  document.documentElement.dataset.theme = currentAppearance();
}
