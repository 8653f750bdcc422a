<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Story } from '$lib/engine/story/story';
  import { timeAgo } from '$lib/ui/format';
  import { storyLink } from '$lib/components/links';
  import Cover from './Cover.svelte';
  import type { ShelfWorld } from '$lib/library/worlds/shelf';

  interface Props {
    story: Story;
    /** Given where the stories of several worlds are listed together. */
    world?: ShelfWorld;
    children?: Snippet;
  }
  const { story, world, children }: Props = $props();
</script>

<li class="card">
  {#if world}<div class="thumb"><Cover {world} /></div>{/if}
  <a class="grow" href={storyLink(story.id)}>
    <span class="name truncate">{world?.name ?? story.name}</span>
    <span class="muted when truncate">
      Turn {story.turn.toLocaleString('en')} · {timeAgo(story.updatedAt)}{world
        ? ` · ${story.name}`
        : ''}
    </span>
    <span class="muted preview truncate">{story.preview}</span>
  </a>
  {#if children}<div class="menu">{@render children()}</div>{/if}
</li>

<style>
  li {
    position: relative;
    display: flex;
    align-items: center;
    gap: var(--space-3);
    min-width: 0;
    padding: var(--space-3) var(--space-4) var(--space-3) var(--space-3);
  }
  li:hover {
    border-color: var(--line-strong);
  }
  .thumb {
    --shape: 1;
    flex: none;
    width: 4.25rem;
    border-radius: var(--radius);
  }
  a {
    display: grid;
    padding-left: var(--space-1);
    color: inherit;
    text-decoration: none;
  }
  a::after {
    content: '';
    position: absolute;
    inset: 0;
  }
  .name {
    font: 560 1.05rem/1.4 var(--serif);
  }
  .when {
    font-size: var(--text-xs);
  }
  .preview {
    font: italic var(--text-sm) / 1.7 var(--serif);
  }
  .menu {
    position: relative;
  }
</style>
