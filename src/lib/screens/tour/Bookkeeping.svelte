<!-- What a player never sees: the narrator's directives, and what the engine made of them. -->
<script lang="ts">
  import type { StoryNode } from '$lib/engine/story/node';
  import type { World } from '$lib/engine/world/types';
  import { isSecret } from '$lib/engine/state/view';

  const { world, node }: { world: World; node: StoryNode } = $props();
  const writes = $derived(
    node.trace.writes.filter(
      (write) =>
        ['directive', 'tracking'].includes(write.source) && !isSecret(world, write, 'player'),
    ),
  );
</script>

{#if writes.length}
  <ul class="bare-list muted">
    {#each writes as { source, text, outcome, reason }, i (i)}
      <li>
        {source === 'tracking' ? 'Precise tracking read' : 'The narrator wrote'}
        <code>{text}</code>{#if outcome !== 'applied'}, and the engine {outcome} it: {reason}.{/if}
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    font-size: var(--text-xs);
  }
  code {
    padding: 0.1em 0.3em;
    border-radius: 0.3em;
    background: var(--sunken);
    color: var(--text);
    font-size: 1em;
  }
  li + li {
    margin-top: var(--space-1);
  }
</style>
