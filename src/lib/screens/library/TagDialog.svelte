<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { errorMessage } from '$lib/base/text';
  import { countTags, tagsOf } from '$lib/library/worlds/browse';
  import { addTags, parseTags, removeTag } from '$lib/library/worlds/labels';
  import type { ShelfWorld } from '$lib/library/worlds/shelf';
  import Callout from '$lib/ui/Callout.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { counted } from '$lib/ui/format';

  interface Props {
    worlds: ShelfWorld[];
    /** The whole library, whose tags are suggested. */
    all: ShelfWorld[];
    onclose: () => void;
  }
  const { worlds, all, onclose }: Props = $props();
  const id = $props.id();
  let typed = $state('');
  let fault = $state('');
  let input: HTMLInputElement | undefined = $state();

  const ids = $derived(worlds.map((world) => world.id));
  const own = $derived(countTags(worlds.map(({ ownTags = [] }) => ownTags)));
  const subject = $derived(worlds.length === 1 ? worlds[0]?.name : counted(worlds.length, 'world'));

  async function attempt(job: Promise<void>): Promise<void> {
    fault = await job.then(() => '', errorMessage);
  }

  async function add(): Promise<void> {
    const words = typed;
    typed = '';
    if (words.trim()) await attempt(addTags(ids, parseTags(words)));
    else fault = '';
    if (fault) typed ||= words;
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    void add();
  }

  function remove(tag: string): void {
    input?.focus();
    void attempt(removeTag(ids, tag));
  }

  async function finish(): Promise<void> {
    await add();
    if (!fault) onclose();
  }
</script>

<Dialog title="Tag {subject}" {onclose}>
  <form class="row" {onsubmit}>
    <!-- svelte-ignore a11y_autofocus (the dialog is opened to type here) -->
    <input
      class="grow"
      aria-label="New tags"
      aria-describedby="{id}-hint"
      placeholder="cosy, to finish"
      list={id}
      autocapitalize="off"
      autofocus
      bind:this={input}
      bind:value={typed}
    />
    <button class="button">Add</button>
  </form>
  <datalist {id}>
    {#each countTags(all.map(tagsOf)) as { tag, key } (key)}<option value={tag}></option>{/each}
  </datalist>
  {#if fault}<Callout style="danger" alert>{fault}</Callout>{/if}
  {#if own.length}
    <ul class="row bare-list" aria-label="Your tags">
      {#each own as { tag, key, count } (key)}
        <li>
          <button class="button small" onclick={() => remove(tag)}>
            <span class="visually-hidden">Remove</span>
            {tag}
            {#if count < worlds.length}<span class="muted">{count} of {worlds.length}</span>{/if}
            <X aria-hidden="true" />
          </button>
        </li>
      {/each}
    </ul>
  {/if}
  <p class="muted small" id="{id}-hint">
    Put commas between tags. They are yours: a backup holds them, and a world that you share does
    not.
  </p>
  {#snippet footer()}<button class="button primary" onclick={finish}>Done</button>{/snippet}
</Dialog>
