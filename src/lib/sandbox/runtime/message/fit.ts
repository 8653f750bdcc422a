// The frame takes its content's height, and the story's colours.
import { tavernColors, type MessageLook } from '$lib/ui/foreign-look';
import { keepReadable } from '$lib/ui/keep-readable';
import { call, onNote } from '../port';

const SETTLE_MS = 350;

/** A frame is see-through only while its scheme is that of the page that holds it. */
const FRAME = `html{color-scheme:dark!important;overflow-y:hidden!important}
html,body{height:auto!important;min-height:0!important}`;

const style = document.createElement('style');
let look: MessageLook | undefined;
let restore: (() => void) | undefined;

function recolor(): void {
  restore?.();
  restore = look && keepReadable(document.documentElement, look);
}

export function followLook(): void {
  document.head.append(style);
  onNote('look', (note) => {
    look = note.look;
    style.textContent = `${FRAME}@layer defaults{:root{${tavernColors(look)}}*{box-sizing:border-box}
body{margin:0;color:${look.text};color-scheme:light;font:1rem/1.5 system-ui,sans-serif;overflow-wrap:break-word}
img{max-width:100%}pre{white-space:pre-wrap}}`;
    recolor();
  });
}

export function fitToContent(): void {
  const { documentElement: root, body } = document;
  let told: number | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const measure = (): void => {
    const height = Math.ceil(Math.max(root.getBoundingClientRect().height, body.scrollHeight));
    if (height !== told) void call('resize', { height: (told = height) });
  };
  const settle = (): void => {
    timer = undefined;
    recolor();
    measure();
  };
  new ResizeObserver(measure).observe(root);
  new MutationObserver(() => (timer ??= setTimeout(settle, SETTLE_MS))).observe(body, {
    subtree: true,
    childList: true,
    attributeFilter: ['class', 'style', 'open'],
  });
  settle();
}
