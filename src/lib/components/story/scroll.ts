// Where a reader is in the transcript, in pixels.

/** The player's words stay above the reply while they take no more than this share of the view. */
const SHARE_ABOVE_REPLY = 0.35;
const MARGIN = 12;

/** The furthest that the story may scroll by itself: to where the newest reply begins. */
export function startOfNewest(scroller: HTMLElement, at: number): number {
  const item = scroller.querySelector(`[data-at="${at}"]`);
  const prose = item?.querySelector('.narration');
  if (!item || !prose) return Infinity;
  const top = scroller.getBoundingClientRect().top - scroller.scrollTop;
  const [itemTop = 0, proseTop = 0] = [item, prose].map(
    (each) => each.getBoundingClientRect().top - top,
  );
  return Math.max(itemTop - MARGIN, proseTop - scroller.clientHeight * SHARE_ABOVE_REPLY);
}

export const distanceToEnd = ({ scrollHeight, scrollTop, clientHeight }: HTMLElement): number =>
  scrollHeight - scrollTop - clientHeight;
