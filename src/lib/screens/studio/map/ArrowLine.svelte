<!-- One arrow, inside an SVG. Each use has a stroke of its own, so that colour is not all that tells. -->
<script lang="ts">
  import type { Arrow } from './graph';

  const {
    path,
    use,
    faint = false,
  }: { path: string; use: Arrow['use']; faint?: boolean } = $props();
  const head = $props.id();
</script>

<g class={[use, { faint }]}>
  <marker
    id={head}
    viewBox="0 0 8 8"
    refX="7.5"
    refY="4"
    markerWidth="8"
    markerHeight="8"
    markerUnits="userSpaceOnUse"
    orient="auto"
  >
    <path d="M0,0L8,4L0,8z" fill="currentColor" />
  </marker>
  <path class="line" d={path} marker-end="url(#{head})" />
</g>

<style>
  g {
    color: var(--muted);
    transition: opacity 0.15s;
  }
  .line {
    fill: none;
    stroke: currentColor;
  }
  .writes {
    color: var(--accent);
    stroke-width: 2;
  }
  .switches .line {
    stroke-dasharray: 6 4;
  }
  .raises .line {
    stroke-dasharray: 2 3;
  }
  .faint {
    opacity: 0.15;
  }
</style>
