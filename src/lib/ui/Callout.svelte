<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import Info from '@lucide/svelte/icons/info';
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Snippet } from 'svelte';

  const ICONS = { info: Info, achievement: Sparkles, warning: TriangleAlert, danger: CircleAlert };

  interface Props {
    style?: keyof typeof ICONS;
    /** Read out by a screen reader as soon as it appears. */
    alert?: boolean;
    children: Snippet;
    actions?: Snippet;
  }
  const { style = 'info', alert = false, children, actions }: Props = $props();
  const Icon = $derived(ICONS[style]);
</script>

<div class={['callout', style]} role={alert ? 'alert' : undefined}>
  <Icon size="1.1rem" aria-hidden="true" />
  <div class="row grow">
    <div class="text">{@render children()}</div>
    {#if actions}<div class="row">{@render actions()}</div>{/if}
  </div>
</div>

<style>
  .callout {
    --tone: var(--muted);
    display: flex;
    gap: var(--space-2);
    align-items: baseline;
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--tone) 10%, var(--page));
    font: var(--text-sm) / 1.5 var(--sans);
  }
  .callout > :global(svg) {
    color: var(--tone);
    translate: 0 0.22rem;
  }
  .text {
    flex: 1 1 14rem;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .row:empty {
    display: none;
  }
  /* A fault may come in several lines. */
  .danger .text {
    white-space: pre-line;
  }
  .achievement {
    --tone: var(--good);
  }
  .warning {
    --tone: var(--warn);
  }
  .danger {
    --tone: var(--bad);
  }
</style>
