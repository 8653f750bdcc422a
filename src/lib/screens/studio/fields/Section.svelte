<!-- One clause of a rule's sentence: When, If, Then. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Help, { type Topic } from './Help.svelte';

  interface Props {
    title: string;
    topic: Topic;
    /** Its heading stays above it, for content that needs the whole width. */
    wide?: boolean;
    children: Snippet;
  }

  const { title, topic, wide = false, children }: Props = $props();
</script>

<section aria-label={title} class={{ beside: !wide }}>
  <div class="head row">
    <h3>{title}</h3>
    <Help {topic} />
  </div>
  <div class="stack">{@render children()}</div>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    align-items: start;
    padding-top: var(--space-4);
    border-top: 1px solid var(--line);
  }
  .head {
    --gap: 0 var(--space-1);
  }
  h3 {
    color: var(--accent);
    font-size: 1.2rem;
    font-style: italic;
  }
  @media (width >= 46rem) {
    .beside {
      grid-template-columns: 5.4rem minmax(0, 1fr);
    }
  }
</style>
