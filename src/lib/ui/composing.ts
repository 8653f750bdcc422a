/** Safari ends a composition before its Enter arrives, and marks that key with this code. */
const COMPOSING_KEY = 229;

/** Whether a key belongs to an input method, as the Enter that confirms a Japanese word does. */
export const isComposing = (event: Pick<KeyboardEvent, 'isComposing' | 'keyCode'>): boolean =>
  event.isComposing || event.keyCode === COMPOSING_KEY;
