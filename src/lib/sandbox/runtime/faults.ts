import { errorMessage } from '$lib/base/text';
import { call } from './port';

/** Where a world's modules are, in a stack trace. */
export const MODULE_SCHEME = 'world:///';
const PLACE = new RegExp(`${MODULE_SCHEME}([^\\s:]+):(\\d+)`);

const told = new Set<string>();

/** Tells the player of something that play can go on without, once. */
export function warn(text: string): void {
  if (told.has(text)) return;
  told.add(text);
  void call('showToast', { text, type: 'warning' });
}

/** Gives up the screen. The app falls back to its own and shows the error. */
export function fail(error: unknown): void {
  const [, file, line] = PLACE.exec((error instanceof Error && error.stack) || '') ?? [];
  const place = file && { file: decodeURIComponent(file), line: Number(line) };
  void call('fail', { message: errorMessage(error), ...place });
}

export function watchFaults(): void {
  addEventListener('error', (event) => {
    event.preventDefault();
    // The browser's notes about resize loops come this way too, with no error in them.
    if (event.error) fail(event.error);
  });
  addEventListener('unhandledrejection', (event) => {
    event.preventDefault();
    warn(`The world’s code: ${errorMessage(event.reason)}`);
  });
}
