<script lang="ts" module>
  /** A page of the manual and a heading on it. */
  export type Topic = `${string}#${string}`;
</script>

<script lang="ts">
  import CircleHelp from '@lucide/svelte/icons/circle-question-mark';
  import { helpLink } from '$lib/components/links';

  const { topic }: { topic: Topic } = $props();
  const [page, section = ''] = $derived(topic.split('#'));
  const words = $derived(`Help: ${section.replaceAll('-', ' ')} (opens in a new tab)`);
</script>

<!-- In its own tab, so that the form stays in sight. -->
<a href={helpLink(page, section)} target="_blank">
  <CircleHelp size="0.95rem" aria-hidden="true" /><span class="visually-hidden">{words}</span>
</a>

<style>
  a {
    position: relative;
    display: inline-grid;
    flex: none;
    place-items: center;
    width: 1.5rem;
    height: 1.5rem;
    border-radius: 50%;
    color: var(--muted);
  }
  a:hover {
    color: var(--accent);
  }
</style>
