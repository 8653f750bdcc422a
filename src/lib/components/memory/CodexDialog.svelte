<script lang="ts">
  import { untrack } from 'svelte';
  import { fold } from '$lib/base/text';
  import type { Note } from '$lib/engine/memory/codex';
  import { lacksNotes } from '$lib/engine/memory/summaries';
  import { turnNumbers } from '$lib/engine/memory/turn-numbers';
  import { NOTE_KINDS, type NoteKind } from '$lib/engine/story/codex';
  import Callout from '$lib/ui/Callout.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Empty from '$lib/ui/Empty.svelte';
  import { counted } from '$lib/ui/format';
  import TextField from '$lib/ui/TextField.svelte';
  import { readerOf } from './reader.svelte';
  import type { Play } from '../play/play.svelte';
  import NoteCard from './NoteCard.svelte';

  const { play }: { play: Play } = $props();
  const PAGE = 40;
  const TITLES: Record<NoteKind, string> = {
    person: 'People',
    place: 'Places',
    thing: 'Things',
    promise: 'Promises',
  };
  let query = $state(untrack(() => readerOf(play).codex?.query ?? ''));
  let most = $state(PAGE);
  const { session } = $derived(play);
  const { placed, isWriting, error } = $derived(
    play.snapshot.summaries ?? { placed: [], isWriting: false, error: undefined },
  );
  const notes = $derived(play.snapshot && session.codex());
  const isForgetful = $derived(Boolean(play.world.settings?.historyLimit));

  const shelfOf = ({ key, kind }: Note): string =>
    play.story.pinnedNotes?.includes(key) ? 'Pinned' : TITLES[kind];
  const found = $derived.by(() => {
    const words = fold(query).split(/\s+/).filter(Boolean);
    const shelves = ['Pinned', ...NOTE_KINDS.map((kind) => TITLES[kind])];
    const hasAll = ({ name, aliases, facts }: Note): boolean => {
      const text = fold([name, ...aliases, ...facts.map((fact) => fact.text)].join('\n'));
      return words.every((word) => text.includes(word));
    };
    const rank = (note: Note): number => shelves.indexOf(shelfOf(note));
    return notes.filter(hasAll).sort((a, b) => rank(a) - rank(b) || a.name.localeCompare(b.name));
  });
  const unread = $derived.by(() => {
    const turnAt = (end = 0): number => turnNumbers(play.path)[end - 1] ?? 0;
    const skipped = placed.map((each, i) =>
      lacksNotes(each) ? turnAt(each.end) - turnAt(placed[i - 1]?.end) : 0,
    );
    return skipped.reduce((a, b) => a + b, play.state.turn - turnAt(placed.at(-1)?.end));
  });
</script>

<Dialog title="Codex" onclose={() => (readerOf(play).codex = undefined)}>
  {#if error}<Callout style="warning">The codex could not be written. {error}</Callout>{/if}
  {#if (isWriting || unread > 0) && !isForgetful}
    <div class="row">
      <p class="grow muted small" role="status">
        {isWriting ? 'Reading the story.' : ''}
        {unread > 0 ? `${counted(unread, 'turn')} not read yet.` : ''}
      </p>
      <button
        class="button small"
        disabled={play.readOnly}
        onclick={() => (isWriting ? session.summaries?.stop() : play.summarise('noteAll'))}
      >
        {isWriting ? 'Stop' : 'Update now'}
      </button>
    </div>
  {/if}
  {#if notes.length}
    <TextField
      label="Search the codex"
      type="search"
      bind:value={query}
      oninput={() => (most = PAGE)}
    />
    <div class="notes">
      {#each found.slice(0, most) as note, i (note.key)}
        {#if !i || shelfOf(note) !== shelfOf(found[i - 1] ?? note)}
          <h3 class="eyebrow">{shelfOf(note)}</h3>
        {/if}
        <NoteCard {play} {note} />
      {:else}
        <p class="muted small" role="status">No note has all of those words. Try fewer.</p>
      {/each}
    </div>
    {#if found.length > most}
      <button class="button quiet small" onclick={() => (most += PAGE)}>Show more</button>
    {/if}
  {:else}
    <Empty
      title="No notes yet"
      text={isForgetful
        ? 'This world limits how much the narrator remembers. Pin the facts that matter.'
        : 'The people, places, things and promises of this story are noted here whenever a summary is written.'}
    />
  {/if}
</Dialog>

<style>
  .notes {
    min-height: 35dvh;
  }
  h3 {
    padding-bottom: var(--space-2);
  }
  h3:not(:first-child) {
    padding-top: var(--space-4);
  }
</style>
