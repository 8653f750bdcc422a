<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import IconButton from '$lib/ui/IconButton.svelte';

  interface Props {
    /** What they are: "reply", "opening". */
    noun: string;
    index: number;
    count: number;
    disabled: boolean;
    onchoose: (index: number) => unknown;
  }
  const { noun, index, count, disabled, onchoose }: Props = $props();
</script>

{#if count > 1}
  <IconButton
    icon={ChevronLeft}
    small
    label="Previous {noun}"
    disabled={disabled || index === 0}
    onclick={() => onchoose(index - 1)}
  />
  <span class="muted">{index + 1} / {count}</span>
  <IconButton
    icon={ChevronRight}
    small
    label="Next {noun}"
    disabled={disabled || index === count - 1}
    onclick={() => onchoose(index + 1)}
  />
{/if}

<style>
  span {
    font-size: var(--text-xs);
    font-variant-numeric: tabular-nums;
  }
</style>
