<!-- Who answered and witnessed a turn, and what was kept from its prompt. -->
<script lang="ts">
  import { keptFrom } from '$lib/engine/cast/view';
  import { turnNumbers } from '$lib/engine/memory/turn-numbers';
  import { findMember } from '$lib/engine/state/cast';
  import { variableName } from '$lib/engine/state/targets';
  import { isReply, memberName, type StoryNode } from '$lib/engine/story/node';
  import { hasSeen, whoSaw, witnessesOf } from '$lib/engine/story/witnesses';
  import { counted } from '$lib/ui/format';
  import type { Play } from '../play/play.svelte';
  import TraceItem from './TraceItem.svelte';
  import TraceSection from './TraceSection.svelte';

  const { play, node, spoilers }: { play: Play; node: StoryNode; spoilers: boolean } = $props();
  const MOST_STRETCHES = 8;
  const { world, state } = $derived(play);
  const member = $derived(isReply(node) ? findMember(world, node.input.speaker) : undefined);
  const reader = $derived(member?.name ?? 'the narrator');
  const namesOf = (all: { id: string; name?: string }[]): string =>
    all.map(({ id, name = id }) => name).join(', ');

  /** The earlier turns that the speaker missed, by why. */
  const missed = $derived.by(() => {
    const turns = turnNumbers(play.path);
    const found = { whispered: new Set<number>(), absent: new Set<number>() };
    for (const [i, earlier] of play.path.entries()) {
      if (earlier.id === node.id) break;
      if (!earlier.text || hasSeen(member, witnessesOf(earlier, state), state)) continue;
      found[isReply(earlier) && earlier.input.whisper ? 'whispered' : 'absent'].add(turns[i] ?? 0);
    }
    return found;
  });
  const secrets = $derived(world.cast?.filter((other) => other !== member && other.knows) ?? []);
  const kept = $derived(keptFrom(world, member?.id));
  const pins = $derived((member && play.story.pins?.length) ?? 0);

  /** "3–7, 12" */
  function stretches(turns: Set<number>): string {
    const all = [...turns].flatMap((first) => {
      if (!first) return 'the opening';
      if (first > 1 && turns.has(first - 1)) return [];
      let last = first;
      while (turns.has(last + 1)) last++;
      return last > first ? `${first}–${last}` : `${first}`;
    });
    return (all.length > MOST_STRETCHES ? ['…', ...all.slice(-MOST_STRETCHES)] : all).join(', ');
  }
</script>

<TraceSection title="The cast">
  {#if isReply(node)}<TraceItem
      name="Answered by"
      value={memberName(node, play.world) ?? 'The narrator'}
    />{/if}
  <TraceItem
    name="Witnessed by"
    value={namesOf(whoSaw(world, node, state)) || 'None of the cast'}
    note={isReply(node) && node.input.whisper ? 'It was a whisper.' : undefined}
  />
</TraceSection>

{#if node.trace.prompt && missed.absent.size + missed.whispered.size + secrets.length + kept.entries.length + kept.variables.length + pins}
  <TraceSection title="Withheld from {reader}">
    {#if missed.absent.size}
      <TraceItem
        name={counted(missed.absent.size, 'turn')}
        value={stretches(missed.absent)}
        note="{reader} was not there. Their summary and notes were left out too."
      />
    {/if}
    {#if missed.whispered.size}
      <TraceItem
        name={counted(missed.whispered.size, 'whisper')}
        value={stretches(missed.whispered)}
        note="{reader} did not hear."
      />
    {/if}
    {#if secrets.length}
      <!-- Who has a secret is a secret. -->
      <TraceItem
        name="What {member ? 'the others' : 'the cast'} know"
        value={spoilers ? namesOf(secrets) : undefined}
        note="Each is sent their own, and no one else’s."
      />
    {/if}
    {#if kept.entries.length}
      <TraceItem
        name={counted(kept.entries.length, 'entry', 'entries')}
        value={spoilers
          ? namesOf(world.entries.filter(({ id }) => kept.entries.includes(id)).slice(0, 20))
          : undefined}
        note="The world keeps this to others."
      />
    {/if}
    {#if kept.variables.length}
      <TraceItem
        name={counted(kept.variables.length, 'variable')}
        value={spoilers
          ? kept.variables.map((id) => variableName(id, world.variables[id])).join(', ')
          : undefined}
        note="The world keeps this to others."
      />
    {/if}
    {#if pins}
      <TraceItem name={counted(pins, 'pinned fact')} note="Pins go to the narrator alone." />
    {/if}
  </TraceSection>
{/if}
