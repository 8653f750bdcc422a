<!-- Who answers the next message. With no one picked, whoever it addresses does. -->
<script lang="ts">
  import Ear from '@lucide/svelte/icons/ear';
  import Users from '@lucide/svelte/icons/users';
  import VolumeOff from '@lucide/svelte/icons/volume-off';
  import type { Snippet } from 'svelte';
  import { whisperedTo } from '$lib/engine/cast/addressed';
  import { isListed, NARRATOR, presentMembers } from '$lib/engine/state/cast';
  import IconButton from '$lib/ui/IconButton.svelte';
  import type { Play } from '../play/play.svelte';
  import CastDialog from './CastDialog.svelte';
  import Face from './Face.svelte';

  /** `children` go at the start of the row. */
  const { play, children }: { play: Play; children?: Snippet } = $props();
  const present = $derived(presentMembers(play.world, play.state));
  const { speakers = [], whisper = false } = $derived(play.casting);
  const listener = $derived.by(() => {
    if (speakers.length || !whisper) return present.find(({ id }) => id === speakers[0]);
    const able = present.filter((member) => !isListed(member, play.state.muted));
    return whisperedTo(play.draft, play.world.cast ?? [], able)[0];
  });
  let isOpen = $state(false);

  function toggle(id: string): void {
    const others = speakers.filter((other) => other !== id);
    const picked = speakers.includes(id) ? others : [...(whisper ? [] : others), id];
    play.session.pickSpeakers({ speakers: picked, whisper });
  }

  function toggleWhisper(): void {
    const [only] = present.length === 1 ? present : [];
    const one = speakers.length ? speakers.slice(0, 1) : only ? [only.id] : [];
    play.session.pickSpeakers({ speakers: whisper ? speakers : one, whisper: !whisper });
  }
</script>

{#snippet place(id: string)}
  {#if speakers.length > 1 && speakers.includes(id)}
    <span class="place">{speakers.indexOf(id) + 1}</span>
  {/if}
{/snippet}

<fieldset class="bar" aria-label="Who answers" disabled={play.readOnly}>
  {@render children?.()}
  <div class="members grow">
    {#each present as member (member.id)}
      <button
        type="button"
        class="button quiet small member"
        aria-pressed={speakers.includes(member.id)}
        onclick={() => toggle(member.id)}
      >
        <Face {play} {member} size="1.5rem" />{member.name}
        {#if isListed(member, play.state.muted)}<VolumeOff role="img" aria-label="muted" />{/if}
        {@render place(member.id)}
      </button>
    {:else}
      <span class="muted small">None of the cast is here.</span>
    {/each}
    {#if present.length}
      <button
        type="button"
        class="button quiet small"
        aria-pressed={speakers.includes(NARRATOR)}
        onclick={() => toggle(NARRATOR)}
      >
        Narrator{@render place(NARRATOR)}
      </button>
    {/if}
  </div>
  {#if present.length || whisper}
    <IconButton icon={Ear} small label="Whisper" aria-pressed={whisper} onclick={toggleWhisper} />
  {/if}
  <IconButton icon={Users} small label="The cast" onclick={() => (isOpen = true)} />
</fieldset>
{#if whisper}
  <p class="muted" role="status">
    {#if listener}You whisper, and only {listener.name} hears.
    {:else if speakers.length}None of the cast hears this.
    {:else}None of the cast hears this, unless you press a name or begin with one.{/if}
  </p>
{/if}
{#if isOpen}<CastDialog {play} onclose={() => (isOpen = false)} />{/if}

<style>
  .bar,
  .members {
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }
  .members {
    margin: -4px 0 -4px -4px;
    padding: 4px;
    overflow-x: auto;
    scrollbar-width: thin;
    /* It fades at its end, to show that it scrolls. */
    padding-right: 1.25rem;
    mask: linear-gradient(to left, transparent, #000 1.25rem);
  }
  .members .button {
    flex: none;
    border-radius: 1rem;
  }
  .members .member {
    padding-block: 0;
    padding-left: 0.2rem;
  }
  .place {
    font-size: var(--text-xs);
    font-variant-numeric: tabular-nums;
  }
  p {
    padding-inline: var(--space-2);
    font-size: var(--text-xs);
  }
</style>
