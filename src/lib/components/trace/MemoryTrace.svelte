<!-- What a turn's prompt held of the past. -->
<script lang="ts">
  import { turnName, turnNumbers } from '$lib/engine/memory/turn-numbers';
  import type { PromptPart } from '$lib/engine/story/prompt-part';
  import type { PromptRecord } from '$lib/engine/story/trace';
  import { counted } from '$lib/ui/format';
  import type { Play } from '../play/play.svelte';
  import TraceItem from './TraceItem.svelte';
  import TraceSection from './TraceSection.svelte';
  import { jumpTo } from '../memory/reader.svelte';

  interface Props {
    play: Play;
    record: PromptRecord;
    /** Kept for the latest turns only. */
    parts?: PromptPart[];
    spoilers: boolean;
  }
  const { play, record, parts, spoilers }: Props = $props();
  const turns = $derived(turnNumbers(play.path));
  const summarised = $derived(turns[play.path.findIndex(({ id }) => id === record.summary)]);
  const summary = $derived(
    play.snapshot.summaries?.placed.find(({ summary }) => summary.lastNode === record.summary)
      ?.summary.text,
  );
  const textOf = (origin: PromptPart['origin'], id?: string): string | undefined =>
    parts?.find((part) => part.origin === origin && part.id === id)?.text;
  /** Without the line that names it. */
  const inner = (text?: string): string | undefined => text?.replace(/^.*\n|\n<\/[\w-]+>$/g, '');
  const pins = $derived(inner(textOf('pins')));
</script>

{#if pins || record.summary || record.notes || record.recalled || record.recalledLore}
  <TraceSection title="Memory">
    {#if pins}<TraceItem name="Pinned facts" quote={pins} />{/if}
    {#if record.summary}
      <TraceItem name="Summary" value="up to turn {summarised ?? 0}" />
    {/if}
    {#if record.notes}
      <TraceItem
        name="Codex"
        value={counted(record.notes.length, 'note')}
        note={record.notes.join(', ')}
      />
    {/if}
    {#if record.recalled}
      <TraceItem name="Recalled" value="from {counted(record.recalled.length, 'turn')}" />
    {/if}
    {#if record.recalledLore}
      <TraceItem
        name="Long lore"
        value={counted(record.recalledLore, 'passage')}
        note="It does not fit whole, so the parts that bear on this turn were sent."
        quote={spoilers ? inner(textOf('lore')) : undefined}
      />
    {/if}
  </TraceSection>
{/if}

{#if summary}
  <TraceSection title="The summary" folded>
    <TraceItem
      name="Up to turn {summarised ?? 0}"
      quote={inner(textOf('summary')) ?? (play.state.firstCast ? undefined : summary)}
    />
  </TraceSection>
{/if}

{#if record.recalled}
  <TraceSection title="Recalled passages" folded count={record.recalled.length}>
    {#each record.recalled as turn, i (i)}
      {const id = $derived(play.path[turns.indexOf(turn)]?.id ?? '')}
      <li class="small">
        <button class="button quiet small" onclick={() => jumpTo(play, id)}>
          {turnName(turn)}
        </button>
        <p>{inner(textOf('recall', id))}</p>
      </li>
    {/each}
  </TraceSection>
{/if}

<style>
  button {
    margin-inline: -0.7em;
    text-decoration: underline;
  }
  p {
    font-family: var(--prose-font);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
</style>
