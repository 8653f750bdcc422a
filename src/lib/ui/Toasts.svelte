<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import Callout from './Callout.svelte';
  import IconButton from './IconButton.svelte';
  import { toastPlace } from './layers';
  import { toasts, type Toast } from './toasts.svelte';

  const place = $derived(toastPlace());
  let home = $state<HTMLElement>();

  function act(toast: Toast): void {
    toasts.dismiss(toast);
    toast.action?.run();
  }
</script>

<div bind:this={home}>
  <div
    class={['toasts stack', { docked: place.isDocked }]}
    role="status"
    {@attach (list) => (place.element ?? home)?.append(list)}
  >
    {#each toasts.list as toast (toast)}
      <div class="toast">
        <Callout style={toast.style}>
          <span class="lines">{toast.text}</span>
          {#snippet actions()}
            {#if toast.action}<button class="button small" onclick={() => act(toast)}>
                {toast.action.label}
              </button>{/if}
            <IconButton icon={X} label="Dismiss" small onclick={() => toasts.dismiss(toast)} />
          {/snippet}
        </Callout>
      </div>
    {/each}
  </div>
</div>

<style>
  .toasts {
    --gap: var(--space-2);
    position: fixed;
    z-index: 20;
    top: calc(var(--view-top, 0px) + var(--toast-top, 3.75rem) + env(safe-area-inset-top));
    left: 50%;
    width: min(27rem, 100% - 1.5rem);
    translate: -50%;
    pointer-events: none;
  }
  /* Above a sheet, where all is inert, and not over its title. */
  :global(dialog) .toasts {
    --toast-top: 0.25rem;
  }
  .docked {
    position: static;
    max-height: 30dvh;
    margin-inline: auto;
    overflow-y: auto;
    translate: none;
    pointer-events: auto;
  }
  .docked:has(.toast) {
    padding-block: var(--space-2);
  }
  .docked .toast {
    box-shadow: none;
  }
  .toast {
    border: 1px solid var(--line);
    border-radius: var(--radius);
    box-shadow: var(--shadow);
    pointer-events: auto;
    animation: arrive 0.18s ease-out;
  }
  .toast :global(.row) {
    flex-wrap: nowrap;
  }
  @keyframes arrive {
    from {
      translate: 0 -0.5rem;
    }
  }
</style>
