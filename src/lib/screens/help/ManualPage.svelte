<script lang="ts">
  import { renderPage } from './render-page';

  const { page, markdown, section }: { page: string; markdown: string; section?: string } =
    $props();
  const html = $derived(renderPage(page, markdown));

  $effect(() => {
    // After the router has put the new page's top in view.
    if (html && section)
      requestAnimationFrame(() => document.getElementById(section)?.scrollIntoView());
  });
</script>

<!-- eslint-disable-next-line svelte/no-at-html-tags -- our own manual, fixed at build time -->
<article class="stack">{@html html}</article>

<style>
  article {
    --gap: var(--space-4);
    font: 1.04rem/1.65 var(--serif);
    :global {
      h2,
      h3 {
        margin-top: var(--space-4);
        scroll-margin-top: var(--space-4);
      }
      ul,
      ol {
        padding-left: 1.3em;
      }
      li + li,
      li > * + :is(p, pre, ul) {
        margin-top: var(--space-2);
      }
      code {
        padding: 0.1em 0.3em;
        border-radius: 0.3em;
        background: var(--sunken);
      }
      pre,
      blockquote {
        margin-inline: 0;
        padding: var(--space-3) var(--space-4);
        border-radius: var(--radius);
        background: var(--sunken);
      }
      pre {
        overflow-x: auto;
        white-space: pre;
        line-height: 1.45;
      }
      pre code {
        padding: 0;
        font-size: 0.8rem;
      }
      table {
        display: block;
        overflow-x: auto;
        border-collapse: collapse;
        font: var(--text-sm) / 1.45 var(--sans);
      }
      th,
      td {
        min-width: 7rem;
        padding: var(--space-2) var(--space-4) var(--space-2) 0;
        border-bottom: 1px solid var(--line);
        text-align: start;
        vertical-align: top;
      }
    }
  }
</style>
