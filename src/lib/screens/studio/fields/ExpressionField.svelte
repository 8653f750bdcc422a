<!-- An expression, with ids completed as it is typed. Only one that parses reaches the world. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { parseExpression } from '$lib/engine/expression/parse';
  import { readNumber } from '$lib/base/read-value';
  import { errorMessage } from '$lib/base/text';
  import type { World } from '$lib/engine/world/types';
  import { isComposing } from '$lib/ui/composing';
  import Field from '$lib/ui/Field.svelte';
  import { completions, unknownName, type Completion } from './expression-help';
  import { whereAmI } from './here';
  import type { FieldProps } from './props';
  import { localTerms } from './terms';
  import { Typed } from './typed.svelte';

  type Props = FieldProps<string> & {
    world: World;
    /** It is mostly a plain number, so it reads one as people type it and offers nothing unasked. */
    numeric?: boolean;
  };
  const {
    label,
    hint,
    placeholder,
    value,
    onchange,
    world: own,
    numeric = false,
  }: Props = $props();
  const here = whereAmI();
  const world = $derived(here.draft.joined(own));
  const locals = $derived(localTerms(world, here.locals));
  const list = $props.id();
  let input = $state<HTMLInputElement>();
  /** Undefined while nothing is offered. */
  let caret = $state<number>();
  let active = $state(0);

  const typed = new Typed({
    label: () => label,
    value: () => value || undefined,
    write: (source) => source ?? '',
    read(text) {
      const number = numeric ? readNumber(text) : undefined;
      if (number !== undefined && Number.isFinite(number)) return String(number);
      return text.trim() ? parseExpression(text) && text.trim() : undefined;
    },
    onchange: (source) => onchange(source),
  });
  const offered = $derived(
    caret === undefined || (numeric && !caret)
      ? []
      : completions(world, typed.text.slice(0, caret), locals),
  );
  const error = $derived.by(() => {
    if (offered.length || !typed.text.trim()) return undefined;
    if (typed.error)
      return `${typed.error} Until it is finished, the world keeps ${value ? `“${value}”` : 'this empty'}.`;
    try {
      const name = unknownName(world, value || '0', locals);
      return name && `There is no variable “${name}”. If it is text, put it in quotes.`;
    } catch (cause) {
      return errorMessage(cause);
    }
  });

  function offer(): void {
    caret = input?.selectionStart ?? undefined;
    active = 0;
  }

  async function accept({ text, from }: Completion): Promise<void> {
    typed.text = typed.text.slice(0, from) + text + typed.text.slice(caret);
    caret = undefined;
    await tick();
    input?.setSelectionRange(from + text.length, from + text.length);
  }

  function onkeydown(event: KeyboardEvent): void {
    const choice = offered[active];
    if (!choice || isComposing(event)) return;
    const step = { ArrowDown: 1, ArrowUp: offered.length - 1 }[event.key];
    if (step !== undefined) active = (active + step) % offered.length;
    else if (event.key === 'Enter') void accept(choice);
    else caret = undefined;
    if (step !== undefined || ['Enter', 'Escape'].includes(event.key)) event.preventDefault();
  }
</script>

<Field {label} {hint} {error}>
  {#snippet children(control)}
    <div class="anchor">
      <input
        {...control}
        {placeholder}
        class={{ numeric }}
        role="combobox"
        aria-autocomplete="list"
        aria-expanded={offered.length > 0}
        aria-controls={list}
        aria-activedescendant={offered.length ? `${list}-${active}` : undefined}
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        bind:this={input}
        bind:value={typed.text}
        oninput={offer}
        onclick={offer}
        onblur={() => (caret = undefined)}
        {onkeydown}
      />
      <div id={list} role="listbox" aria-label="Completions" hidden={!offered.length}>
        {#each offered as choice, i (i)}
          <div
            id="{list}-{i}"
            role="option"
            tabindex="-1"
            aria-selected={i === active}
            onmousedown={(event) => (event.preventDefault(), accept(choice))}
          >
            <code>{choice.text}</code> <span class="muted small truncate">{choice.note}</span>
          </div>
        {/each}
      </div>
    </div>
  {/snippet}
</Field>

<style>
  .anchor {
    position: relative;
  }
  input {
    font-family: var(--mono);
  }
  [role='listbox'] {
    position: absolute;
    z-index: 5;
    inset: calc(100% + 2px) 0 auto;
    padding: var(--space-1);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: var(--shadow);
  }
  [role='option'] {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-3);
    min-height: 2.25rem;
    padding-inline: var(--space-2);
    border-radius: 0.35rem;
    cursor: pointer;
  }
  [role='option']:is(:hover, [aria-selected='true']) {
    background: var(--accent-soft);
  }
  input.numeric {
    font-family: inherit;
  }
</style>
