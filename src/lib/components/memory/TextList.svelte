<!-- Texts that belong to a story, each of which can be removed, with a way to undo that. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { shorten } from '$lib/base/text';
  import IconButton from '$lib/ui/IconButton.svelte';
  import { toast } from '$lib/ui/toasts.svelte';
  import type { Play } from '../play/play.svelte';

  const { play, field, label }: { play: Play; field: 'pins' | 'attachedLore'; label: string } =
    $props();
  const LONGEST_SHOWN = 300;

  function remove(text: string, at: number): void {
    const [session, name] = [play.session, field];
    const texts = (): string[] => session.snapshot.story[name] ?? [];
    void session.change({ [name]: texts().toSpliced(at, 1) });
    const run = (): unknown => session.change({ [name]: texts().toSpliced(at, 0, text) });
    toast(`Removed “${shorten(text, 40)}”`, { action: { label: 'Undo', run } });
  }
</script>

<ul class="bare-list" aria-label={label}>
  {#each play.story[field] ?? [] as text, i (i)}
    <li>
      <span class="grow small">{shorten(text, LONGEST_SHOWN)}</span>
      <IconButton
        icon={X}
        small
        label="Remove {shorten(text, 40)}"
        onclick={() => remove(text, i)}
      />
    </li>
  {/each}
</ul>

<style>
  li {
    display: flex;
    align-items: center;
    padding-block: var(--space-1);
    border-bottom: 1px solid var(--line);
    overflow-wrap: anywhere;
  }
</style>
