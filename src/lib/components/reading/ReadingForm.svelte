<script lang="ts">
  import { READING_CHOICES, reading, type Reading } from './reading.svelte';
  import VoiceField from './VoiceField.svelte';

  const id = $props.id();
  const LABELS: Record<keyof typeof READING_CHOICES, string> = {
    size: 'Text size',
    face: 'Typeface',
    spacing: 'Line spacing',
    width: 'Width',
    speech: 'Speech',
  };
  const names = Object.keys(LABELS) as (keyof typeof LABELS)[];
</script>

<p class="card sample" style={reading.style}>
  The lamp gutters. <span>“You came back,”</span> she says, and does not look up.
</p>
{#each names as name (name)}
  <div class="choice" role="radiogroup" aria-labelledby="{id}-{name}">
    <span id="{id}-{name}" class="small">{LABELS[name]}</span>
    <div class="segments">
      {#each Object.entries(READING_CHOICES[name]) as [value, label] (value)}
        <label>
          <input
            type="radio"
            name="{id}-{name}"
            checked={reading.current[name] === value}
            onchange={() => reading.change({ [name]: value } as Partial<Reading>)}
          />{label}
        </label>
      {/each}
    </div>
  </div>
{/each}
{#if 'speechSynthesis' in window}<VoiceField />{/if}

<style>
  .sample {
    font: calc(var(--text-prose) * var(--prose-scale)) / calc(1.65 * var(--prose-spacing))
      var(--prose-font);
  }
  .sample span {
    color: var(--speech);
  }
  .choice {
    display: grid;
    grid-template-columns: 5.6rem 1fr;
    align-items: center;
    gap: var(--space-2);
  }
  .segments {
    display: flex;
    padding: 2px;
    border-radius: var(--radius);
    background: var(--sunken);
  }
  label {
    position: relative;
    flex: 1 1 auto;
    padding: 0.45rem 0.3rem;
    border-radius: calc(var(--radius) - 2px);
    color: var(--muted);
    font-size: var(--text-sm);
    text-align: center;
  }
  label:has(:checked) {
    background: var(--surface);
    box-shadow: 0 0 0 1px var(--line-strong);
    color: var(--text);
  }
  label:has(:focus-visible) {
    outline: 2px solid var(--accent);
  }
  input[type='radio'] {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    opacity: 0;
    cursor: pointer;
  }
</style>
