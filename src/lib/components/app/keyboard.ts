/**
 * Safari lays its keyboard over the page instead of resizing it. This keeps `--view`, the inset of
 * what can be seen, and `--covered`, the height of the rest.
 */
export function followKeyboard(): void {
  const view = visualViewport;
  if (!view) return;
  const { style } = document.documentElement;
  const measure = (): void => {
    const covered = Math.round(document.documentElement.clientHeight - view.height);
    // A pinch also shrinks the view, and must only magnify.
    const isCovered = covered > 1 && Math.abs(view.scale - 1) < 0.01;
    const top = Math.min(Math.round(view.offsetTop), covered);
    style.setProperty('--view', isCovered ? `${top}px 0 ${covered - top}px` : null);
    style.setProperty('--view-top', isCovered ? `${top}px` : null);
    style.setProperty('--covered', isCovered ? `${covered}px` : null);
  };
  view.addEventListener('resize', measure);
  view.addEventListener('scroll', measure);
}
