<!-- Open while it is mounted. A sheet on a phone. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import IconButton from './IconButton.svelte';
  import { addDialog } from './layers';

  interface Props {
    title: string;
    onclose: () => void;
    wide?: boolean;
    children: Snippet;
    /** Buttons that stay in view under the content. */
    footer?: Snippet;
  }
  const { title, onclose, wide = false, children, footer }: Props = $props();
  const id = $props.id();

  function open(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    dialog.showModal();
    // The browser gives focus back only on close(), and an unmounted dialog is never closed.
    return () => queueMicrotask(() => opener instanceof HTMLElement && refocus(opener));
  }

  /** A change of layout may have drawn the button afresh meanwhile. */
  function refocus(opener: HTMLElement): void {
    const twin = opener.isConnected
      ? opener
      : [...document.querySelectorAll('button')].find((other) => other.isEqualNode(opener));
    twin?.focus({ preventScroll: true });
  }
</script>

<dialog
  {@attach open}
  {@attach (dialog) => addDialog(dialog, () => onclose())}
  aria-labelledby={id}
  class={{ wide }}
  {onclose}
>
  <div class="head">
    <!-- As the first thing that can take focus, it is where the dialog opens. -->
    <h2 {id} class="grow" tabindex="-1">{title}</h2>
    <IconButton icon={X} label="Close" onclick={onclose} />
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <div class="body stack" tabindex="0" role="group" aria-labelledby={id}>{@render children()}</div>
  {#if footer}<div class="foot row end">{@render footer()}</div>{/if}
</dialog>

<style>
  dialog {
    width: min(32rem, 100%);
    max-width: 100%;
    max-height: min(88dvh - var(--covered, 0px), 52rem);
    inset: var(--view, 0);
    padding: 0;
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--page);
    color: var(--text);
    box-shadow: var(--shadow);
    font: 1rem/1.5 var(--sans);
  }
  dialog[open] {
    display: flex;
    flex-direction: column;
  }
  .wide {
    width: min(52rem, 100%);
  }
  dialog::backdrop {
    background: rgb(15 12 8 / 0.55);
  }
  .head {
    display: flex;
    align-items: center;
    padding: var(--space-3) var(--space-3) var(--space-2) var(--space-5);
  }
  h2 {
    outline: none;
  }
  .body {
    --gap: var(--space-4);
    overflow-y: auto;
    padding: var(--space-2) var(--space-5) var(--space-5);
    outline-offset: -2px;
  }
  .body > :global(*) {
    flex-shrink: 0;
  }
  .foot {
    padding: var(--space-3) var(--space-5);
    border-top: 1px solid var(--line);
  }
  @media (width < 40rem) {
    dialog,
    .wide {
      width: 100%;
      margin-bottom: 0;
      border-radius: var(--radius-lg) var(--radius-lg) 0 0;
      padding-bottom: env(safe-area-inset-bottom);
    }
    .head {
      padding-left: var(--space-4);
    }
    .body,
    .foot {
      padding-inline: var(--space-4);
    }
  }
</style>
