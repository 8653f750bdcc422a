<script lang="ts">
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import Square from '@lucide/svelte/icons/square';
  import { untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { suggest, type Suggestion } from '$lib/session/commands/suggest';
  import { isComposing } from '$lib/ui/composing';
  import ToolsMenu from '../steering/ToolsMenu.svelte';
  import CommandMenu from './CommandMenu.svelte';
  import type { Play } from '../play/play.svelte';

  const { play }: { play: Play } = $props();
  const menuId = $props.id();
  const touch = new MediaQuery('pointer: coarse');
  /** Stop takes Send's place, so the second tap of a double tap must find it out of reach. */
  const DOUBLE_TAP_MS = 450;

  let field: HTMLTextAreaElement;
  let suggestions = $state.raw<Suggestion[]>([]);
  /** The one that the arrow keys have picked. Until they do, Enter runs what was typed. */
  let active = $state(-1);
  let canStop = $state(false);

  let suggestedFor = '';
  const { draft } = $derived(play);

  $effect(() => {
    const typed = draft;
    // A list stays while it is narrowed, but one for another command must not be picked from.
    if (!typed.startsWith(suggestedFor) && untrack(() => suggestions.length)) suggestions = [];
    active = -1;
    void suggest(play.commands, typed).then((found) => {
      if (typed !== play.draft || (!found.length && !suggestions.length)) return;
      active = found.findIndex(({ text }) => text === suggestions[active]?.text);
      [suggestions, suggestedFor] = [found, typed];
    });
  });

  $effect(() => {
    canStop = false;
    if (!play.busy) return;
    const timer = setTimeout(() => (canStop = true), DOUBLE_TAP_MS);
    return () => clearTimeout(timer);
  });

  function submit(event?: Event): void {
    event?.preventDefault();
    // The keyboard would cover the reply.
    if (touch.current) field.blur();
    void play.submit();
  }

  function pick({ text, isComplete }: Suggestion): void {
    play.draft = text;
    if (isComplete) submit();
  }

  function menuKey(key: string, chosen: Suggestion): (() => unknown) | undefined {
    const move = (by: number): number =>
      (active = (Math.max(active, by < 0 ? 0 : -1) + by + suggestions.length) % suggestions.length);
    return {
      ArrowDown: () => move(1),
      ArrowUp: () => move(-1),
      Tab: chosen.text === play.draft ? undefined : () => (play.draft = chosen.text),
      Enter: active < 0 ? undefined : () => pick(chosen),
      Escape: () => (suggestions = []),
    }[key];
  }

  function onkeydown(event: KeyboardEvent): void {
    if (isComposing(event) || event.shiftKey) return;
    const chosen = suggestions[Math.max(active, 0)];
    const action = chosen && menuKey(event.key, chosen);
    if (action) {
      event.preventDefault();
      action();
    } else if (event.key === 'Enter' && !touch.current && play.draft) submit(event);
    else if (event.key === 'Enter' && !touch.current && !event.ctrlKey && !event.metaKey)
      event.preventDefault();
    else if (event.key === 'Escape') play.stop();
  }
</script>

<form onsubmit={submit}>
  <ToolsMenu {play} />
  {#if suggestions.length}<CommandMenu id={menuId} {suggestions} {active} onpick={pick} />{/if}
  <div class="grow sizer" data-text={play.draft.slice(0, 2000)}>
    <textarea
      bind:this={field}
      bind:value={play.draft}
      rows="1"
      data-composer
      aria-label="Your move"
      placeholder="Your move"
      aria-autocomplete="list"
      aria-controls={suggestions.length ? menuId : undefined}
      aria-activedescendant={suggestions[active] ? `${menuId}-${active}` : undefined}
      disabled={play.readOnly}
      {onkeydown}></textarea>
  </div>
  {#if play.busy}
    <button type="button" class="button" disabled={!canStop} onclick={() => play.stop()}>
      <Square aria-hidden="true" />Stop
    </button>
  {:else}
    <button class="button primary" disabled={!play.draft.trim() || play.readOnly}>
      <ArrowUp aria-hidden="true" />Send
    </button>
  {/if}
</form>

<style>
  form {
    position: relative;
    display: flex;
    align-items: flex-end;
    gap: var(--space-1);
    padding: 0.3rem;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-lg);
    background: var(--surface);
  }
  form:has(textarea:focus-visible) {
    border-color: var(--accent);
    box-shadow: 0 0 0 1px var(--accent);
  }
  /* A hidden copy of the text sets the height, so typing never measures the page. */
  .sizer {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
  .sizer::after {
    content: attr(data-text) ' ';
    visibility: hidden;
    overflow: hidden;
    white-space: pre-wrap;
  }
  textarea,
  .sizer::after {
    grid-area: 1 / 1;
    max-height: min(12rem, 28dvh);
    padding: 0.45rem 0.2rem;
    font: 1.0625rem/1.5 var(--prose-font);
  }
  textarea {
    border: 0;
    outline: 0;
    background: none;
    resize: none;
  }
  .button {
    border-radius: 0.65rem;
  }
</style>
