<!-- Fields with a link, level with their first label, to the part of the manual about them. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Help, { type Topic } from './Help.svelte';

  const { topic, children }: { topic: Topic; children: Snippet } = $props();
</script>

<div class="stack">
  {@render children()}
  <span><Help {topic} /></span>
</div>

<style>
  div {
    position: relative;
  }
  span {
    position: absolute;
    top: -0.2rem;
    right: 0;
    display: flex;
  }
</style>
