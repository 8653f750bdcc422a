<script lang="ts">
  import FlaskConical from '@lucide/svelte/icons/flask-conical';
  import ListTree from '@lucide/svelte/icons/list-tree';
  import PenLine from '@lucide/svelte/icons/pen-line';
  import { tick, untrack } from 'svelte';
  import { handedOff } from './assistant/hand-off';
  import Companions from './Companions.svelte';
  import type { WorldDraft } from './draft/draft.svelte';
  import { setDraft } from './fields/here';
  import ItemEditor from './item/ItemEditor.svelte';
  import LazyPanel from './LazyPanel.svelte';
  import LeaveGuard from './LeaveGuard.svelte';
  import Outline from './outline/Outline.svelte';
  import { TOOL_OF_KIND, TOOL_PANELS } from './outline/panels';
  import StudioBar from './StudioBar.svelte';

  const TYPED_IN = 'textarea:focus, input:focus:not([type=checkbox], [type=radio], [type=file])';
  const PANES = { Outline: ListTree, Edit: PenLine, Try: FlaskConical };

  const { draft }: { draft: WorldDraft } = $props();
  /** The one that a narrow screen shows. */
  let pane = $state('Edit');
  let toolName = $state<string>();
  let editor = $state<HTMLElement>();
  const tool = $derived(TOOL_PANELS.find(({ name }) => name === toolName));

  setDraft(untrack(() => draft));
  $effect(() => {
    draft.typingIn = () => document.querySelector(TYPED_IN);
    return draft.follow();
  });

  async function show(name: string | undefined): Promise<void> {
    const staysInTool = name !== undefined && name === toolName && pane === 'Edit';
    toolName = name;
    pane = 'Edit';
    if (staysInTool) return;
    await tick();
    editor?.scrollTo(0, 0);
    editor?.focus();
  }

  $effect(() => {
    if (draft.opened) untrack(() => show(TOOL_OF_KIND[draft.selected?.kind ?? '']));
  });
  $effect(() => {
    if (draft.asked) pane = 'Try';
  });
  $effect(() => {
    if (handedOff.get(draft)) untrack(() => draft.showCompanion('Assistant'));
  });

  function onkeydown(event: KeyboardEvent): void {
    const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
    // A text field has an undo of its own, and a dialog hides what would change.
    const own = 'textarea, input:not([type=checkbox], [type=radio]), dialog';
    if ((key !== 'z' && key !== 'y') || (event.target as Element).closest(own)) return;
    event.preventDefault();
    if (key === 'y' || event.shiftKey) draft.redo();
    else draft.undo();
  }
</script>

<svelte:head><title>{draft.world.name} · Studio · Taleloom</title></svelte:head>
<svelte:window {onkeydown} />
<svelte:document onvisibilitychange={() => draft.flush()} />
<LeaveGuard {draft} />

<div class="studio" data-pane={pane}>
  <StudioBar {draft} />
  <nav class="outline" aria-label="Outline"><Outline {draft} tool={toolName} ontool={show} /></nav>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <main bind:this={editor} tabindex="0" aria-label="Editor">
    {#if tool}
      <div class="tool stack">
        <h2>{tool.name}</h2>
        {#key tool}<LazyPanel {draft} panel={tool} />{/key}
      </div>
    {:else}
      <ItemEditor {draft} />
    {/if}
  </main>
  <aside aria-label="Try the world"><Companions {draft} bind:selected={draft.companion} /></aside>
  <nav class="panes" aria-label="Studio">
    {#each Object.entries(PANES) as [name, Icon] (name)}
      <button data-for={name} aria-current={pane === name} onclick={() => (pane = name)}>
        <Icon size="1.2rem" aria-hidden="true" />{name}
      </button>
    {/each}
  </nav>
</div>

<style>
  .studio {
    position: fixed;
    inset: var(--view, 0);
    display: grid;
    grid-template:
      'bar bar bar' auto
      'outline editor beside' minmax(0, 1fr)
      'panes panes panes' auto / 16.5rem minmax(0, 1fr) clamp(23rem, 31vw, 32rem);
  }
  .outline,
  main {
    position: relative;
    overflow-y: auto;
  }
  .outline {
    grid-area: outline;
    border-right: 1px solid var(--line);
    background: var(--sunken);
  }
  main {
    grid-area: editor;
    padding: clamp(1rem, 3vw, 1.75rem);
    outline-offset: -2px;
    outline-width: 1px;
  }
  .tool {
    --gap: var(--space-4);
    min-height: 100%;
  }
  aside {
    grid-area: beside;
    min-width: 0;
    border-left: 1px solid var(--line);
  }
  .panes {
    display: none;
    grid-area: panes;
    padding-bottom: env(safe-area-inset-bottom);
    border-top: 1px solid var(--line);
    background: var(--surface);
  }
  .panes button {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    min-height: 3rem;
    border: 0;
    background: none;
    color: var(--muted);
    font-size: var(--text-sm);
    font-weight: 560;
    outline-offset: -2px;
  }
  .panes [aria-current='true'] {
    box-shadow: inset 0 2px var(--accent);
    color: var(--accent);
  }
  @media (width < 68rem) {
    .studio {
      grid-template-columns: 16.5rem minmax(0, 1fr) 0;
    }
    .panes {
      display: flex;
    }
    aside {
      grid-area: editor;
      border: 0;
    }
    [data-pane='Try'] main,
    .studio:not([data-pane='Try']) aside {
      display: none;
    }
  }
  @media (46rem <= width < 68rem) {
    .panes [data-for='Outline'] {
      display: none;
    }
  }
  @media (width < 46rem) {
    .studio {
      grid-template-columns: 0 minmax(0, 1fr) 0;
    }
    .outline {
      grid-area: editor;
      border: 0;
    }
    [data-pane='Outline'] main,
    .studio:not([data-pane='Outline']) .outline {
      display: none;
    }
  }
</style>
