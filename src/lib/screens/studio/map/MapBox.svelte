<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import { describeArrows, type Box } from './graph';
  import { BOX } from './layout';

  /** `lit` says what became of it in the playtest. */
  const { box, lit, ...rest }: { box: Box; lit?: string } & HTMLButtonAttributes = $props();
</script>

<button
  class={[box.item.kind, { lit }]}
  title="{box.name}. {describeArrows(box)}"
  style:width="{BOX.width}px"
  style:height="{BOX.height}px"
  {...rest}
>
  <span class="name">{box.name}</span>
  <span class="kind">{box.item.kind}{lit ? `, ${lit}` : ''}</span>
</button>

<style>
  button {
    display: grid;
    align-content: center;
    padding: 0 var(--space-2);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--surface);
    font-size: 13px;
    line-height: 1.2;
    transition: background-color 0.3s;
  }
  button:hover,
  [aria-current='true'] {
    border-color: var(--accent);
    box-shadow: 0 0 0 1px var(--accent);
  }
  .variable {
    border-radius: 2rem;
  }
  .entry {
    border-left-width: 4px;
    border-radius: 2px;
  }
  .action {
    border-bottom-width: 3px;
  }
  .group {
    border-style: dashed;
  }
  .name {
    display: -webkit-box;
    overflow: hidden;
    font-weight: 580;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .kind {
    color: var(--muted);
    font-size: 11.5px;
  }
  .lit {
    border-color: var(--accent);
    background: var(--accent);
  }
  .lit span {
    color: var(--on-accent);
  }
</style>
