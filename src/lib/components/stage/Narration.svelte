<!-- A reply's prose in the world's message style, under its speaker. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { speakerOf } from '$lib/engine/stage/scenery';
  import type { Trace } from '$lib/engine/story/trace';
  import type { World } from '$lib/engine/world/types';
  import Picture from '../media/Picture.svelte';
  import Prose from '../media/Prose.svelte';

  interface Props {
    world: World;
    /** Its id in the library, under which its files are stored. */
    worldId: string;
    text: string;
    cues: Pick<Trace, 'speaker' | 'face' | 'pictures'>;
    /** Draws the text, where it is not plain prose. */
    children?: Snippet;
  }
  const { world, worldId, text, cues, children }: Props = $props();
  const speaker = $derived(speakerOf(world, cues));
  const pictures = $derived(world.pictures?.filter(({ id }) => cues.pictures?.includes(id)) ?? []);
</script>

{#if text}
  <div class={['narration', world.theme?.messages]}>
    {#if speaker}
      <p class="speaker">
        {#if speaker.file}
          <span class="portrait">
            <Picture {worldId} file={speaker.file}>
              <span aria-hidden="true">{[...speaker.name][0]}</span>
            </Picture>
          </span>
        {/if}
        {speaker.name}
      </p>
    {/if}
    {#if children}{@render children()}{:else}<Prose {text} {world} {worldId} />{/if}
  </div>
{/if}
{#each pictures as { id, file, caption, name } (id)}
  <figure>
    <Picture {worldId} {file} alt={caption ? '' : (name ?? id)} />
    {#if caption}<figcaption class="muted small">{caption}</figcaption>{/if}
  </figure>
{/each}

<style>
  .bubbles,
  .cards {
    padding: var(--space-3) var(--space-4);
    border: 1px solid var(--line);
    background: var(--surface);
  }
  .bubbles {
    align-self: start;
    max-width: 94%;
    border-radius: 0.3rem 1.2rem 1.2rem;
  }
  .cards {
    padding: clamp(1rem, 3vw, 1.5rem);
    border-radius: var(--radius-lg);
    box-shadow: 0 1px 3px rgb(0 0 0 / 0.08);
  }
  .speaker {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    margin-bottom: var(--space-2);
    color: var(--accent);
    font: 600 1rem/1.3 var(--heading-font);
  }
  .portrait {
    --picture-height: 3.5rem;
    display: grid;
    flex: none;
    place-items: center;
    width: 3.5rem;
    height: 3.5rem;
    border-radius: 50%;
    background: var(--accent-soft);
    box-shadow: 0 0 0 1px var(--line);
    font-size: 1.4rem;
  }
  figure {
    --picture-most: 70vh;
    --picture-fit: contain;
    border-radius: var(--radius);
  }
  figcaption {
    margin-top: var(--space-2);
    font-family: var(--prose-font);
    font-style: italic;
    text-align: center;
  }
</style>
