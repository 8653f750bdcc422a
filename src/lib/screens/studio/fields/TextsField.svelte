<!-- A list of short texts, typed with commas between them or one at a time with Enter. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { dropIfEmpty } from '$lib/authoring/edit/fields';
  import { isComposing } from '$lib/ui/composing';
  import Field from '$lib/ui/Field.svelte';
  import type { FieldProps } from './props';
  import { splitTexts } from './split-texts';

  const { label, hint, placeholder, value = [], onchange }: FieldProps<string[]> = $props();
  let input = $state<HTMLInputElement>();
  let typed = $state('');

  function add(): void {
    const fresh = splitTexts(typed).filter((text) => !value.includes(text));
    typed = '';
    if (fresh.length) onchange([...value, ...fresh]);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || isComposing(event)) return;
    event.preventDefault();
    add();
  }

  function remove(index: number): void {
    onchange(dropIfEmpty(value.toSpliced(index, 1)));
    input?.focus();
  }
</script>

<Field {label} {hint}>
  {#snippet children(control)}
    <div class="box row">
      {#each value as text, i (i)}
        <button
          type="button"
          class="chip accent"
          aria-label="Remove {text}"
          onclick={() => remove(i)}
        >
          <span class="truncate">{text}</span><X size="0.85rem" aria-hidden="true" />
        </button>
      {/each}
      <input
        {...control}
        placeholder={value.length ? 'Add another' : placeholder}
        autocomplete="off"
        autocapitalize="off"
        enterkeyhint="enter"
        bind:this={input}
        bind:value={typed}
        {onkeydown}
        onblur={add}
      />
    </div>
  {/snippet}
</Field>

<style>
  .box {
    --gap: var(--space-1);
    min-height: var(--control);
    padding: 0.2rem 0.35rem;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--surface);
  }
  .box:has(input:focus-visible) {
    outline: 2px solid var(--accent);
    outline-offset: -1px;
  }
  input {
    flex: 1 1 7rem;
    min-height: 1.9rem;
    padding: 0 0.35rem;
    border: 0;
    outline: 0;
    background: none;
  }
  button {
    min-height: 1.7rem;
    border: 0;
    font-size: var(--text-sm);
  }
</style>
