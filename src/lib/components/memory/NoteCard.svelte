<script lang="ts">
  import BookPlus from '@lucide/svelte/icons/book-plus';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Pin from '@lucide/svelte/icons/pin';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { errorMessage } from '$lib/base/text';
  import type { CodexFact, Note } from '$lib/engine/memory/codex';
  import { turnName } from '$lib/engine/memory/turn-numbers';
  import { castAmong, hasSeen } from '$lib/engine/story/witnesses';
  import { hostOf } from '$lib/engine/world/joined';
  import { playedWorld } from '$lib/library/add-ons/played';
  import { saveNoteAsEntry } from '$lib/library/import/note-as-entry';
  import IconButton from '$lib/ui/IconButton.svelte';
  import Menu from '$lib/ui/Menu.svelte';
  import TextField from '$lib/ui/TextField.svelte';
  import { toast } from '$lib/ui/toasts.svelte';
  import { jumpTo } from './reader.svelte';
  import type { Play } from '../play/play.svelte';

  const { play, note }: { play: Play; note: Note } = $props();
  const { session } = $derived(play);
  const isPinned = $derived(play.story.pinnedNotes?.includes(note.key) ?? false);
  /** What is typed is kept in the story's draft, so that a reload loses none of it. */
  const boxOf = ({ node, topic }: CodexFact): string => `note ${note.key} ${node} ${topic}`;
  const typed = (fact: CodexFact): string | undefined => play.boxes?.[boxOf(fact)];
  const isEditing = $derived(note.facts.some((fact) => typed(fact) !== undefined));

  function edit(isOn: boolean): void {
    for (const fact of note.facts) session.typeIn(boxOf(fact), isOn ? fact.text : undefined);
  }

  function save(event: Event): void {
    event.preventDefault();
    const old = note;
    const changes = old.facts.map((fact) => [fact, typed(fact) ?? fact.text] as const);
    edit(false);
    for (const [fact, text] of changes)
      if (text.trim() !== fact.text) void session.correctFact(old, fact, text);
  }

  function remove(): void {
    const [{ change, deleteNote }, { noteEdits, pinnedNotes }] = [session, play.story];
    const run = (): unknown => change({ noteEdits, pinnedNotes });
    toast(`Deleted the note on ${note.name}.`, { action: { label: 'Undo', run } });
    void deleteNote(note);
  }

  async function makeEntry(): Promise<void> {
    const { cast = [] } = play.world;
    const facts = note.facts.filter(({ believedBy }) => !believedBy);
    const knowing = cast.filter((member) =>
      facts.every(({ witnesses }) => hasSeen(member, witnesses, play.state)),
    );
    try {
      const entry = await saveNoteAsEntry(
        play.story.worldId,
        { ...note, facts },
        knowing.length < cast.length ? knowing : undefined,
      );
      const host = hostOf(play.world);
      const entries = [...host.entries, entry];
      await session.changeWorld(await playedWorld({ ...host, entries }, play.story));
      toast(`${note.name} is now an entry of ${play.world.name}.`);
    } catch (error) {
      toast(`The entry could not be saved. ${errorMessage(error)}`, { style: 'warning' });
    }
  }

  function knownBy({ witnesses, believedBy }: CodexFact): string {
    if (believedBy) return `out of date, but still believed by ${believedBy.join(', ')}`;
    const { cast = [] } = play.world;
    const knowing = castAmong(play.world, witnesses, play.state);
    if (knowing.length === cast.length) return '';
    return `known to ${knowing.map(({ name }) => name).join(', ') || 'the narrator alone'}`;
  }
</script>

<section aria-label={note.name}>
  <div class="head">
    <div class="grow">
      <h4>{note.name}</h4>
      {#if note.aliases.length}<p class="muted aliases">{note.aliases.join(', ')}</p>{/if}
    </div>
    <IconButton
      icon={Pin}
      small
      label="Pin {note.name}"
      aria-pressed={isPinned}
      disabled={play.readOnly}
      onclick={() => session.pinNote(note, !isPinned)}
    />
    <Menu
      label="More for {note.name}"
      small
      disabled={play.readOnly}
      items={[
        { label: 'Correct', icon: Pencil, run: () => edit(true) },
        { label: 'Make it an entry', icon: BookPlus, run: makeEntry },
        { label: 'Delete', icon: Trash, danger: true, run: remove },
      ]}
    />
  </div>
  {#if isEditing}
    <form class="stack" onsubmit={save}>
      {#each note.facts as fact, i (i)}
        <TextField
          label={turnName(fact.turn)}
          rows={2}
          bind:value={() => typed(fact) ?? fact.text, (text) => session.typeIn(boxOf(fact), text)}
        />
      {/each}
      <div class="row">
        <button class="button small primary">Save</button>
        <button type="button" class="button small quiet" onclick={() => edit(false)}>Cancel</button>
        <span class="muted small">Empty a fact to delete it.</span>
      </div>
    </form>
  {:else}
    <ul class="bare-list">
      {#each note.facts as fact, i (i)}
        <li>
          {fact.text}
          <span class="muted source">
            <button onclick={() => jumpTo(play, fact.node)}>{turnName(fact.turn)}</button>
            {[fact.isOwn && 'your words', knownBy(fact)]
              .flatMap((it) => (it ? `· ${it}` : []))
              .join(' ')}
          </span>
        </li>
      {/each}
    </ul>
  {/if}
</section>

<style>
  section {
    padding-block: var(--space-3);
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
  }
  .head {
    display: flex;
    align-items: start;
    margin-right: calc(-1 * var(--space-2));
  }
  h4 {
    margin: 0;
    font: 600 1.05rem/1.4 var(--heading-font);
  }
  .aliases,
  .source {
    font: var(--text-xs) / 1.5 var(--sans);
  }
  form,
  li {
    --gap: var(--space-2);
    margin-top: var(--space-2);
  }
  li {
    font: 0.95rem/1.5 var(--prose-font);
  }
  li button {
    min-height: 1.5rem;
    padding: 0;
    border: 0;
    background: none;
    text-decoration: underline;
    white-space: nowrap;
  }
</style>
