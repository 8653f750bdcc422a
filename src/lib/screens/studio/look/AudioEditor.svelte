<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { patched } from '$lib/authoring/edit/fields';
  import { withAudio } from '$lib/authoring/edit/audio';
  import { isMusic, kindOf } from '$lib/engine/stage/tracks';
  import type { MusicChoice, WorldAudio } from '$lib/engine/world/types';
  import { VOLUME_LABELS } from '$lib/components/audio/mixer';
  import type { WorldDraft } from '../draft/draft.svelte';
  import { playtestOf } from '../scratch/playtest-of';
  import AddByFile from './AddByFile.svelte';
  import Cards from '../fields/Cards.svelte';
  import FileNotices from './FileNotices.svelte';
  import { namesOf } from '../fields/card';
  import HearPlaytest from './HearPlaytest.svelte';
  import HelpLine from './HelpLine.svelte';
  import ItemCards from './ItemCards.svelte';
  import MusicChoiceForm from './MusicChoiceForm.svelte';
  import PlaylistForm from './PlaylistForm.svelte';
  import TrackForm from './TrackForm.svelte';

  const { draft }: { draft: WorldDraft } = $props();
  const { world } = $derived(draft);
  const tracks = $derived(world.audio?.tracks ?? []);
  const music = $derived(world.audio?.music ?? []);
  const playlist = $derived(world.audio?.playlist ?? { tracks: [] });
  const options = $derived(namesOf(tracks.filter(isMusic)));
  const firstMusic = $derived(Object.keys(options)[0]);
  let isHeard = $state(false);

  function save(changes: Partial<WorldAudio>, label: string): void {
    draft.apply(withAudio(world, changes), label);
  }

  const causeOf = ({ if: condition, playerSays = [], replySays = [] }: MusicChoice): string =>
    [condition, ...playerSays, ...replySays].filter(Boolean).join(', ') || 'Always';
</script>

<FileNotices {draft} />
<div class="stack">
  {#if tracks.length}
    {#await playtestOf(draft) then play}<HearPlaytest {play} bind:isOn={isHeard} />{/await}
  {/if}
  <ItemCards
    {draft}
    kind="track"
    items={tracks}
    advice="Add music, ambience or an effect. The model, your behaviors or the state of the game can then play it."
    about={(track) => VOLUME_LABELS[kindOf(track)]}
    onchange={(next, label) => save({ tracks: next }, label)}
  >
    {#snippet fields(item, set)}<TrackForm {item} {set} />{/snippet}
  </ItemCards>
  <AddByFile
    noun="track"
    kind="sound"
    others={tracks}
    onadd={(track, label) => save({ tracks: [...tracks, track] }, label)}
  />

  {#if firstMusic}
    <h3>Playlist</h3>
    <PlaylistForm
      {options}
      item={playlist}
      set={(changes) => save({ playlist: patched(playlist, changes) }, 'Edit playlist')}
    />

    <h3>Music for a moment</h3>
    <p class="muted small">
      It takes over for as long as its condition holds or its keys are heard.
    </p>
    <Cards
      noun="music choice"
      items={music}
      title={({ track }) => options[track] ?? track}
      about={causeOf}
      onchange={(next, label) => save({ music: next }, label)}
    >
      {#snippet form(item, set)}<MusicChoiceForm {world} {item} {set} {options} />{/snippet}
    </Cards>
    <div>
      <button
        class="button"
        onclick={() => save({ music: [...music, { track: firstMusic }] }, 'Add music choice')}
      >
        <Plus aria-hidden="true" />Add music choice
      </button>
    </div>
  {/if}
  <HelpLine section="audio" words="How audio works" />
</div>

<style>
  h3 {
    margin-top: var(--space-4);
  }
</style>
