// Keys for the newest message. They work wherever they would not get in the way of typing.
import { isReply } from '$lib/engine/story/node';
import type { Play } from '../play/play.svelte';
import { showAlternative } from './alternative';
import { openEdit } from './editing';

function edit(play: Play): void {
  const node = play.path.findLast(({ text }) => text);
  if (node) openEdit(play, node, 'text');
}

/** By the modifiers held and the key's place on the keyboard. */
const KEYS: Record<string, (play: Play) => unknown> = {
  'Control Enter': (play) => play.path.some(isReply) && play.regenerate(),
  'Alt ArrowUp': edit,
  'Alt KeyZ': (play) => play.session.undo(),
  'Alt Shift KeyZ': (play) => play.session.redo(),
  ArrowLeft: (play) => showAlternative(play, -1),
  ArrowRight: (play) => showAlternative(play, 1),
};

export function onStoryKey(play: Play, event: KeyboardEvent): void {
  const { ctrlKey, metaKey, altKey, shiftKey, code, target } = event;
  const held = [(ctrlKey || metaKey) && 'Control', altKey && 'Alt', shiftKey && 'Shift', code];
  const run = KEYS[held.filter(Boolean).join(' ')];
  if (!run || !play.isIdle || event.defaultPrevented || !(target instanceof HTMLElement)) return;
  const isFree = target.matches('[data-composer]')
    ? !play.draft
    : target === document.body ||
      (target.closest('[data-story]') &&
        !target.closest('textarea, [role=menu], [popover], dialog'));
  if (!isFree) return;
  event.preventDefault();
  run(play);
}
