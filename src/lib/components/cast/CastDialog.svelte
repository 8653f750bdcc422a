<script lang="ts">
  import { isListed, presentMembers } from '$lib/engine/state/cast';
  import { whoSaw } from '$lib/engine/story/witnesses';
  import type { Member } from '$lib/engine/world/types';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Empty from '$lib/ui/Empty.svelte';
  import type { Play } from '../play/play.svelte';
  import Face from './Face.svelte';

  const { play, onclose }: { play: Play; onclose: () => void } = $props();
  const { world, state, session } = $derived(play);
  const present = $derived(presentMembers(world, state));
  // One who has not yet come on may be a surprise.
  const met = $derived.by(() => {
    const seen = new Set(play.path.flatMap((node) => whoSaw(world, node, state)));
    return (world.cast ?? []).filter(
      (member) => seen.has(member) || present.includes(member) || isListed(member, state.away),
    );
  });

  function standing(member: Member): string {
    if (isListed(member, state.away)) return 'Sent away, and hears nothing';
    if (!present.includes(member)) return 'Elsewhere, and hears nothing';
    return isListed(member, state.muted) ? 'Listens, and answers only when picked' : 'Here';
  }
</script>

<Dialog title="The cast" {onclose}>
  <p class="muted small">
    Each knows only what they witnessed. Address one by name, or press their name beside your move.
  </p>
  {#if !met.length}<Empty title="No one yet" text="Those whom you meet are listed here." />{/if}
  <ul class="bare-list">
    {#each met as member (member.id)}
      {const muted = $derived(isListed(member, state.muted))}
      {const away = $derived(isListed(member, state.away))}
      <li>
        <Face {play} {member} size="2.5rem" />
        <div class="grow">
          <b>{member.name}</b>
          <p class="muted small">{standing(member)}</p>
        </div>
        <fieldset class="row" aria-label={member.name} disabled={!play.isIdle}>
          <button
            class="button small"
            onclick={() => session.direct({ member: member.id, muted: !muted })}
          >
            {muted ? 'Unmute' : 'Mute'}
          </button>
          <button
            class="button small"
            onclick={() => session.direct({ member: member.id, away: !away })}
          >
            {away ? 'Call back' : 'Send away'}
          </button>
        </fieldset>
      </li>
    {/each}
  </ul>
</Dialog>

<style>
  li {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    padding-block: var(--space-3);
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
  }
  fieldset {
    --gap: var(--space-1);
    flex: none;
  }
  p {
    line-height: 1.3;
  }
</style>
