export interface Toast {
  text: string;
  style?: 'info' | 'achievement' | 'warning' | 'danger';
  /** It replaces an earlier toast on the same topic. */
  topic?: string;
  action?: { label: string; run: () => unknown };
}

const MOST_SHOWN = 3;
const LEAST_MS = 5000;
const MS_PER_CHARACTER = 60;

export const toasts = new (class {
  list = $state.raw<Toast[]>([]);

  dismiss(gone: Toast): void {
    this.list = this.list.filter((other) => other !== gone);
  }
})();

/** A passing notice. It stays long enough to be read, and longer if it offers an action. */
export function toast(text: string, more: Omit<Toast, 'text'> = {}): void {
  const made = { text, topic: text, ...more };
  toasts.list = [...toasts.list.filter((other) => other.topic !== made.topic), made].slice(
    -MOST_SHOWN,
  );
  setTimeout(
    () => toasts.dismiss(made),
    (LEAST_MS + text.length * MS_PER_CHARACTER) * (more.action ? 2 : 1),
  );
}
