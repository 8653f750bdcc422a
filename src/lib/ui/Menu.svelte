<script lang="ts" module>
  import type { LucideIcon } from '@lucide/svelte';

  export interface MenuItem {
    label: string;
    icon?: LucideIcon;
    danger?: boolean;
    run: () => unknown;
  }
</script>

<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import IconButton from './IconButton.svelte';

  interface Props {
    label: string;
    /** False leaves an item out. */
    items: (MenuItem | false)[];
    icon?: LucideIcon;
    small?: boolean;
    disabled?: boolean;
  }
  const { label, items, icon = Ellipsis, small, disabled }: Props = $props();
  const id = $props.id();
  const ITEM_HEIGHT = 42;
  const WIDTH = 232;
  const shown = $derived(items.filter((item) => item !== false));
  let place = $state<{ top: number; left: number }>();

  function placeBeside(event: MouseEvent): void {
    const box = (event.currentTarget as HTMLElement).getBoundingClientRect();
    const height = shown.length * ITEM_HEIGHT + 12;
    const bottom = visualViewport ? visualViewport.offsetTop + visualViewport.height : innerHeight;
    const top = box.bottom + height < bottom ? box.bottom + 4 : Math.max(8, box.top - height - 4);
    place = { top, left: Math.max(8, Math.min(box.left, innerWidth - WIDTH - 8)) };
  }
</script>

<IconButton {icon} {label} {small} {disabled} popovertarget={id} onclick={placeBeside} />
<div
  {id}
  popover="auto"
  style:top="{place?.top}px"
  style:left="{place?.left}px"
  style:width="{WIDTH}px"
>
  {#each place ? shown : [] as { label: text, icon: Icon, danger, run } (text)}
    <button
      type="button"
      class={{ danger }}
      popovertarget={id}
      popovertargetaction="hide"
      onclick={() => setTimeout(run)}
    >
      {#if Icon}<Icon size="1rem" aria-hidden="true" />{/if}{text}
    </button>
  {/each}
</div>

<style>
  [popover] {
    inset: auto;
    max-height: calc(100dvh - var(--covered, 0px) - 16px);
    margin: 0;
    padding: var(--space-1);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    color: var(--text);
    box-shadow: var(--shadow);
  }
  button {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    width: 100%;
    min-height: 42px;
    padding-inline: var(--space-3);
    border: 0;
    border-radius: 0.35rem;
    background: none;
    font: 0.92rem var(--sans);
    text-align: left;
    outline-offset: -2px;
  }
  button:hover {
    background: var(--sunken);
  }
  .danger {
    color: var(--bad);
  }
</style>
