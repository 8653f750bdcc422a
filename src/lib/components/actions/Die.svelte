<script lang="ts">
  import type { Die } from '$lib/engine/story/ruling';

  const { sides, face, isRolling }: Die & { isRolling: boolean } = $props();
  const OUTLINES: Record<number, string> = {
    4: 'M20 3 38 35H2Z',
    6: 'M10 5h20a5 5 0 0 1 5 5v20a5 5 0 0 1-5 5H10a5 5 0 0 1-5-5V10a5 5 0 0 1 5-5Z',
    8: 'M20 2 38 20 20 38 2 20Z',
    10: 'M20 2 37 24 20 38 3 24Z',
    12: 'M20 2 38 15 31 36H9L2 15Z',
  };
  const HEXAGON = 'M20 2 36 11v18l-16 9-16-9V11Z';
</script>

<svg
  viewBox="0 0 40 40"
  class={{ rolling: isRolling }}
  role="img"
  aria-label="A die of {sides} shows {face}"
>
  <path d={OUTLINES[sides] ?? HEXAGON} />
  <text x="20" y={sides === 4 ? 25 : 20.5}>{face}</text>
</svg>

<style>
  svg {
    width: 2.3rem;
    height: 2.3rem;
    overflow: visible;
  }
  path {
    fill: var(--surface);
    stroke: var(--tone);
    stroke-width: 1.6;
    stroke-linejoin: round;
    transform-origin: center;
  }
  text {
    fill: var(--tone);
    font: 650 15px var(--heading-font);
    text-anchor: middle;
    dominant-baseline: central;
  }
  .rolling path {
    animation: tumble 0.7s cubic-bezier(0.2, 0.8, 0.3, 1);
  }
  .rolling text {
    animation: land 0.8s ease-out;
  }
  @keyframes tumble {
    from {
      rotate: -540deg;
      scale: 0.5;
      translate: -24px 0;
      stroke: var(--muted);
    }
    80% {
      stroke: var(--muted);
    }
  }
  @keyframes land {
    0%,
    65% {
      opacity: 0;
    }
  }
</style>
