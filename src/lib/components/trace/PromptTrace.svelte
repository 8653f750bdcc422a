<!-- What was sent, and why. -->
<script lang="ts">
  import { entryReasons, type EntryReason } from '$lib/engine/lore/reasons';
  import { estimateTokens } from '$lib/base/tokens';
  import { findMember } from '$lib/engine/state/cast';
  import type { ReplyNode } from '$lib/engine/story/node';
  import type { PromptRecord } from '$lib/engine/story/trace';
  import { beginTurn } from '$lib/engine/moves/turn';
  import { counted } from '$lib/ui/format';
  import { describeRepeat } from './describe-repeat';
  import MemoryTrace from './MemoryTrace.svelte';
  import type { Play } from '../play/play.svelte';
  import TraceItem from './TraceItem.svelte';
  import TraceSection from './TraceSection.svelte';

  interface Props {
    play: Play;
    node: ReplyNode;
    record: PromptRecord;
    spoilers: boolean;
  }
  const { play, node, record, spoilers }: Props = $props();
  const MOST_LISTED = 100;
  const SENT: Partial<Record<EntryReason['reason'], string>> = {
    always: 'Always on.',
    key: 'For the key',
    condition: 'Its condition is true.',
    sticky: 'It stays from an earlier turn.',
  };
  const LEFT_OUT: Partial<Record<EntryReason['reason'], string>> = {
    'over budget': 'It matched, but was over budget.',
    'lost draw': 'It matched, but lost its draw.',
    'condition false': 'Its condition is false.',
    kept: 'It is kept from whoever answered.',
    'switched off': 'It is switched off.',
    delayed: 'It waits until later in the story.',
    resting: 'It is resting after being sent.',
    'no key': 'None of its keys matched.',
  };

  const { session, world } = $derived(play);
  const reasons = $derived.by(() => {
    const scene = session.sceneAfter(node.parent, {
      said: node.input.said,
      follows: node.input.follows,
      now: node.at,
    });
    return entryReasons(
      world,
      beginTurn(scene, session.stateAt(node.parent)).state,
      record,
      findMember(world, node.input.speaker)?.id,
    );
  });
  const sent = $derived(reasons.filter(({ reason }) => reason in SENT));
  const leftOut = $derived(
    Object.keys(LEFT_OUT).flatMap((wanted) => reasons.filter(({ reason }) => reason === wanted)),
  );
  const parts = $derived(session.promptOf(node.id)?.parts);
  const size = $derived(
    `about ${record.tokens.toLocaleString('en')} of ${counted(record.budget, 'token')}`,
  );
</script>

{#snippet entryItem({ entry, reason, key }: EntryReason)}
  {const why = $derived(
    reason === 'key' ? `${SENT.key} “${key}”.` : (SENT[reason] ?? LEFT_OUT[reason]),
  )}
  <TraceItem
    name={entry.name ?? entry.id}
    note={why}
    quote={spoilers && reason in SENT ? entry.text : undefined}
  />
{/snippet}

<TraceSection title="What was sent">
  <TraceItem
    name="Prompt"
    value={size}
    note={record.trimmed
      ? 'The earliest turns no longer fit, and were left out.'
      : 'The whole story so far fits.'}
  />
  {#if record.repeat}
    <TraceItem
      name="Repeats the last prompt"
      value="{Math.round(record.repeat.share * 100)}%"
      note={describeRepeat(world, record.repeat)}
    />
  {/if}
  {#if record.rules}<TraceItem name="Rules" note={record.rules.join(', ')} />{/if}
  {#each sent.slice(0, MOST_LISTED) as each, i (i)}{@render entryItem(each)}{/each}
</TraceSection>

<MemoryTrace {play} {record} {parts} {spoilers} />

{#if leftOut.length}
  <TraceSection title="Entries not sent" folded count={leftOut.length}>
    {#if spoilers}
      {#each leftOut.slice(0, MOST_LISTED) as each, i (i)}{@render entryItem(each)}{/each}
    {:else}
      <!-- Even the name of an entry that has not come up can give the plot away. -->
      {#each Object.entries(LEFT_OUT) as [reason, words] (reason)}
        {const count = $derived(leftOut.filter((each) => each.reason === reason).length)}
        {#if count}<TraceItem name={counted(count, 'entry', 'entries')} note={words} />{/if}
      {/each}
    {/if}
  </TraceSection>
{/if}

{#if spoilers && parts}
  <TraceSection title="The exact prompt" folded>
    {#each parts as { origin, id, role, text }, i (i)}
      <TraceItem
        name={id && origin !== 'history' && origin !== 'recall' ? `${origin}: ${id}` : origin}
        value={counted(estimateTokens(text), 'token')}
        note="Sent as {role}."
        quote={text}
      />
    {/each}
  </TraceSection>
{/if}
