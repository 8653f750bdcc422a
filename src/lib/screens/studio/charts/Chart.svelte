<!-- One number over the turns. With many runs, the line is their mean and the band their spread. -->
<script lang="ts">
  import { fixedRange } from '$lib/engine/state/fit';
  import { variableName } from '$lib/engine/state/targets';
  import type { Variable } from '$lib/engine/world/types';
  import type { Point } from '$lib/authoring/auto-play/tally';
  import { showValue } from '$lib/engine/state/words';

  const { id, variable, points }: { id: string; variable?: Variable; points: Point[] } = $props();
  const name = $derived(variableName(id, variable));
  const low = $derived(
    Math.min(fixedRange(variable).min ?? Infinity, ...points.map((point) => point.low)),
  );
  const high = $derived(
    Math.max(fixedRange(variable).max ?? -Infinity, ...points.map((point) => point.high)),
  );
  const last = $derived(points.length - 1);
  let pointed = $state<number>();
  const turn = $derived(Math.min(pointed ?? last, last));

  const x = (at: number): number => (last ? (100 * at) / last : 0);
  const y = (value = low): number => (high > low ? (100 * (high - value)) / (high - low) : 50);
  const trail = (part: keyof Point): string[] =>
    points.map((point, at) => `${x(at)},${y(point[part])}`);

  function point({ currentTarget, clientX }: PointerEvent): void {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    pointed = Math.max(0, Math.round(((clientX - left) / width) * last));
  }
</script>

<figure>
  <figcaption>
    <span class="name grow truncate">{name}</span>
    <span class="value">{showValue(points[turn]?.mean)}</span>
  </figcaption>
  <div class="scale" aria-hidden="true">
    <span>{showValue(high)}</span><span>{showValue(low)}</span>
  </div>
  <div
    class="plot"
    role="img"
    aria-label="{name} by turn: {points.map(({ mean }) => showValue(mean)).join(', ')}"
    onpointermove={point}
    onpointerleave={() => (pointed = undefined)}
  >
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <polygon points={[...trail('high'), ...trail('low').reverse()].join(' ')} />
      <polyline points={trail('mean').join(' ')} />
    </svg>
    <span class="dot" style:left="{x(turn)}%" style:top="{y(points[turn]?.mean)}%"></span>
  </div>
  <div class="turns" aria-hidden="true"><span>start</span><span>turn {turn}</span></div>
</figure>

<style>
  figure {
    display: grid;
    grid-template-columns: minmax(1.5rem, auto) minmax(0, 1fr);
    gap: var(--space-1) var(--space-2);
    font-variant-numeric: tabular-nums;
  }
  figcaption {
    grid-column: 1 / -1;
    display: flex;
    align-items: baseline;
  }
  .name {
    font-size: var(--text-sm);
    font-weight: 540;
  }
  .value {
    font: 560 1rem var(--serif);
  }
  .scale,
  .turns {
    display: flex;
    justify-content: space-between;
    font-size: 0.72rem;
    line-height: 1;
    color: var(--muted);
  }
  .scale {
    flex-direction: column;
    text-align: right;
  }
  .turns {
    grid-column: 2;
  }
  .plot {
    position: relative;
    height: 4rem;
    margin-right: 4px;
    border-block: 1px solid var(--line);
  }
  svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  polygon {
    fill: color-mix(in srgb, var(--accent) 16%, transparent);
  }
  polyline {
    fill: none;
    stroke: var(--accent);
    stroke-width: 2;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
  .dot {
    position: absolute;
    width: 8px;
    height: 8px;
    border-radius: 50%;
    background: var(--accent);
    translate: -50% -50%;
  }
</style>
