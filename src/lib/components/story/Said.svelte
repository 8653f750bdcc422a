<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Theme } from '$lib/engine/world/types';

  interface Props {
    text: string;
    style?: Theme['messages'];
    /** The persona's picture. */
    face?: string;
    isHidden?: boolean;
    /** For a whisper, who heard it. */
    whisper?: string;
    /** Draws the words, where rewrites may change them. It is given what draws plain ones. */
    words?: Snippet<[plain: Snippet<[text: string]>]>;
    /** Its menu. */
    children?: Snippet;
  }
  const { text, style, face, isHidden = false, whisper, words, children }: Props = $props();
  /** Players put deeds between asterisks, and speech outside them. */
  const STARRED = /(?<![*\w])\*{1,3}([^\s*](?:[^*\n]*[^\s*])?)\*{1,3}(?![*\w])/;
</script>

{#snippet plain(typed: string)}
  {const parts = $derived(typed.split(STARRED))}
  <span class={['typed', { starred: parts.length > 1 }]}>
    {#each parts as part, i (i)}{#if i % 2}<em>{part}</em>{:else}{part}{/if}{/each}
  </span>
{/snippet}

{#if text}
  <div class={['message', style]}>
    {#if face}<img src={face} alt="" />{/if}
    <div class="said">
      <span class="visually-hidden">You: </span>{#if words}{@render words(
          plain,
        )}{:else}{@render plain(text)}{/if}{#if whisper}<span class="note">
          {whisper}
        </span>{/if}{#if isHidden}<span class="note"> hidden from the narrator </span>{/if}
    </div>
    <span class="menu">{@render children?.()}</span>
  </div>
{/if}

<style>
  .message {
    display: flex;
    align-items: start;
    gap: var(--space-2);
    margin: 0 calc(-1 * var(--space-2)) var(--space-1) 0;
  }
  img {
    flex: none;
    width: 2rem;
    height: 2rem;
    border-radius: 50%;
    object-fit: cover;
  }
  .said {
    flex: 1;
    min-width: 0;
    padding: 0.1rem 0 0.1rem var(--space-4);
    border-left: 2px solid var(--accent);
    color: var(--accent);
    font: italic calc(1.0625rem * var(--prose-scale, 1)) / calc(1.55 * var(--prose-spacing, 1))
      var(--prose-font);
  }
  .typed {
    white-space: pre-wrap;
  }
  .starred {
    font-style: normal;
  }
  .note {
    display: block;
    font: var(--text-xs) var(--sans);
  }
  .menu {
    flex: none;
    width: 2rem;
  }
  @media (hover: hover) {
    :global(article:not(:hover, :focus-within)) .menu > :global(.button) {
      opacity: 0;
    }
  }
  .bubbles {
    flex-direction: row-reverse;
    margin-right: 0;
  }
  .bubbles .said {
    flex: 0 1 auto;
    max-width: 85%;
    padding: var(--space-2) var(--space-4);
    border: 0;
    border-radius: 1.2rem 1.2rem 0.3rem;
    background: var(--accent);
    color: var(--on-accent);
    font-style: normal;
  }
  .cards .said {
    padding-block: var(--space-2);
    padding-right: var(--space-4);
    border-radius: 0 var(--radius) var(--radius) 0;
    background: var(--accent-soft);
  }
</style>
