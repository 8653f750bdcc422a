<!-- An emoji, or one of the world's pictures, beside a name. -->
<script lang="ts">
  import Picture from '../media/Picture.svelte';

  const { worldId, icon }: { worldId: string; icon?: string } = $props();
  const LONGEST_EMOJI = 12;
</script>

{#if icon && /[./]/.test(icon)}
  <span class="icon picture"><Picture {worldId} file={icon} /></span>
{:else if icon && icon.length <= LONGEST_EMOJI}
  <span class="icon" aria-hidden="true">{icon}</span>
{/if}

<style>
  span {
    flex: none;
    font-size: var(--icon-size, 1.35rem);
    line-height: 1.2;
  }
  .picture {
    --picture-height: 1.6em;
    --picture-fit: contain;
    width: 1.6em;
    border-radius: 0.3rem;
  }
</style>
