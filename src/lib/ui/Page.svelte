<!-- The frame of every screen but Play and Studio. -->
<script lang="ts">
  import CircleHelp from '@lucide/svelte/icons/circle-question-mark';
  import Settings from '@lucide/svelte/icons/settings';
  import type { Snippet } from 'svelte';
  import { statusMark } from './status-mark.svelte';

  interface Props {
    /** For the browser's tab. */
    title: string;
    narrow?: boolean;
    children: Snippet;
  }
  const { title, narrow = false, children }: Props = $props();
</script>

<svelte:head><title>{title} · Taleloom</title></svelte:head>

<header class="row">
  <a href="#/" class="brand"><img src="icons/icon.svg" alt="" width="28" height="28" />Taleloom</a>
  <nav class="row end grow" aria-label="Main">
    <a href="#/" class="button quiet">Library</a>
    <statusMark.Mark />
    <a href="#/help" class="button quiet icon" aria-label="Help" title="Help">
      <CircleHelp aria-hidden="true" />
    </a>
    <a href="#/settings" class="button quiet icon" aria-label="Settings" title="Settings">
      <Settings aria-hidden="true" />
    </a>
  </nav>
</header>
<main class={['stack', { narrow }]}>{@render children()}</main>

<style>
  header,
  main {
    max-width: 68rem;
    margin-inline: auto;
    padding-inline: clamp(1rem, 4vw, 2rem);
  }
  header {
    padding-block: calc(var(--space-3) + env(safe-area-inset-top)) var(--space-3);
  }
  nav {
    --gap: 0;
    margin-right: calc(-1 * var(--space-2));
  }
  .brand {
    display: flex;
    align-items: center;
    gap: 0.55rem;
    color: inherit;
    font: 600 1.2rem var(--serif);
    letter-spacing: -0.01em;
    text-decoration: none;
  }
  .brand img {
    border-radius: 0.4rem;
  }
  main {
    --gap: clamp(1.5rem, 4vw, 2.25rem);
    padding-block: clamp(0.75rem, 3vw, 2rem) 5rem;
  }
  .narrow {
    max-width: 46rem;
  }
</style>
