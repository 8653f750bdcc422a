<script lang="ts">
  import type { Asked } from '$lib/engine/moves/form';
  import Picture from '../media/Picture.svelte';

  interface Props {
    worldId: string;
    question: Asked<'choice'>;
    onanswer: (chosen: string | string[]) => void;
  }
  const { worldId, question, onanswer }: Props = $props();
  const group = $props.id();
  const { options, chosen, picks } = $derived(question);
  const isPictured = $derived(options.some(({ picture }) => picture));
  const isBrief = $derived(!isPictured && !options.some(({ description }) => description));

  function choose(value: string): void {
    if (!picks) return onanswer(value);
    onanswer(
      chosen.includes(value) ? chosen.filter((other) => other !== value) : [...chosen, value],
    );
  }
</script>

{#if picks}<p class="muted small" role="status">{chosen.length} of {picks} chosen</p>{/if}
<div class={{ pictured: isPictured, brief: isBrief }}>
  {#each options as { value, name, description, picture, icon }, i (i)}
    {const isChosen = $derived(chosen.includes(value))}
    <label>
      {#if isPictured}
        <span class="picture" aria-hidden="true">
          <Picture {worldId} file={picture}>{icon}</Picture>
        </span>
      {:else if icon}
        <span class="icon" aria-hidden="true">{icon}</span>
      {/if}
      <span class="words">
        <span class="name">{name}</span>
        {#if description}<span class="about muted">{description}</span>{/if}
      </span>
      <input
        type={picks ? 'checkbox' : 'radio'}
        name={group}
        checked={isChosen}
        disabled={!isChosen && picks !== undefined && chosen.length >= picks}
        onchange={() => choose(value)}
      />
    </label>
  {/each}
</div>

<style>
  div {
    display: grid;
    gap: var(--space-2);
  }
  .pictured,
  .brief {
    grid-template-columns: repeat(auto-fill, minmax(9.5rem, 1fr));
  }
  label {
    position: relative;
    display: flex;
    align-items: center;
    gap: var(--space-3);
    min-height: 2.9rem;
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--surface);
    cursor: pointer;
    transition:
      border-color 0.12s,
      background-color 0.12s;
  }
  label:has(:checked) {
    border-color: var(--accent);
    background: var(--accent-soft);
    box-shadow: 0 0 0 1px var(--accent);
  }
  label:has(:disabled) {
    color: var(--muted);
    cursor: default;
  }
  .icon {
    font-size: 1.6rem;
    line-height: 1;
  }
  .words {
    display: grid;
    flex: 1;
    align-content: start;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .name {
    font: 560 1.02rem/1.4 var(--heading-font);
  }
  .about {
    font-size: var(--text-sm);
    line-height: 1.35;
  }
  .pictured label {
    flex-direction: column;
    align-items: stretch;
    gap: var(--space-2);
    padding: 0 0 var(--space-3);
    overflow: hidden;
  }
  .picture {
    --picture-height: 100%;
    display: grid;
    grid-template: 100% / 100%;
    place-items: center;
    aspect-ratio: 4 / 3;
    overflow: hidden;
    background: var(--sunken);
    font-size: 2.6rem;
  }
  .pictured .words {
    padding-inline: var(--space-3);
  }
  .pictured input {
    position: absolute;
    inset: var(--space-2) var(--space-2) auto auto;
  }
</style>
