import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';

const LEAST_PIXELS = 70;
/** A slower touch is selecting text. */
const MOST_MS = 500;

const scrollsSideways = (target: EventTarget): boolean =>
  target instanceof HTMLElement &&
  target.scrollWidth > target.clientWidth &&
  /auto|scroll/.test(getComputedStyle(target).overflowX);

/** Hears a quick stroke across an element: 1 leftward, as a page is turned, and -1 back. */
export function swiped(hear: (by: number) => unknown): Attachment<HTMLElement> {
  return (element) => {
    let start: { touch: Touch; at: number } | undefined;
    const stops = [
      on(element, 'touchstart', (event) => {
        const [touch, second] = event.touches;
        const isFree =
          !second &&
          !event.composedPath().some(scrollsSideways) &&
          !element.querySelector('textarea');
        start = touch && isFree ? { touch, at: event.timeStamp } : undefined;
      }),
      on(element, 'touchend', ({ changedTouches: [end], timeStamp }) => {
        if (!start || !end || timeStamp - start.at > MOST_MS) return;
        const [across, down] = [
          start.touch.clientX - end.clientX,
          start.touch.clientY - end.clientY,
        ];
        if (Math.abs(across) > Math.max(LEAST_PIXELS, 2 * Math.abs(down))) hear(Math.sign(across));
      }),
    ];
    return () => stops.forEach((stop) => stop());
  };
}
