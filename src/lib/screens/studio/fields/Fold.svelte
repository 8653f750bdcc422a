<!-- Settings that most worlds leave alone. `count` says how many of them are set. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import Help, { type Topic } from './Help.svelte';

  interface Props {
    title: string;
    count?: number;
    topic?: Topic;
    startsOpen?: boolean;
    children: Snippet;
  }

  const { title, count, topic, startsOpen = false, children }: Props = $props();
  let open = $state(untrack(() => startsOpen));
</script>

<details bind:open>
  <summary>
    {title}
    {#if count}<span class="chip accent">{count} set</span>{/if}
  </summary>
  {#if open}
    <div class="stack">{@render children()}</div>
    {#if topic}<span class="help"><Help {topic} /></span>{/if}
  {/if}
</details>

<style>
  .help {
    position: absolute;
    top: var(--space-3);
    right: 0;
    display: flex;
  }
  summary {
    margin-right: 2rem;
  }
  details {
    position: relative;
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
  }
  .stack {
    --gap: var(--space-4);
  }
</style>
