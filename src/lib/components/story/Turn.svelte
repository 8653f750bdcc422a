<script lang="ts">
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import { findMember, HOST } from '$lib/engine/state/cast';
  import { isHidden } from '$lib/engine/story/messages';
  import { proseOf, type StoryNode } from '$lib/engine/story/node';
  import IconButton from '$lib/ui/IconButton.svelte';
  import Menu from '$lib/ui/Menu.svelte';
  import { canReread, pressingOf } from '../actions/press.svelte';
  import Rulings from '../actions/Rulings.svelte';
  import Message from '../markup/Message.svelte';
  import { describeWhisper } from '$lib/engine/cast/whisper';
  import { describeMove } from '../play/describe';
  import type { Play } from '../play/play.svelte';
  import Narration from '../stage/Narration.svelte';
  import { showAlternative } from './alternative';
  import { editOf } from './editing';
  import EditMessage from './EditMessage.svelte';
  import { saidMenu } from './message-menu';
  import Outcome from './Outcome.svelte';
  import Pressed from './Pressed.svelte';
  import Said from './Said.svelte';
  import { swiped } from './swipe';
  import Thinking from './Thinking.svelte';
  import TitlePage from './TitlePage.svelte';
  import TurnTools from './TurnTools.svelte';
  import Unsettled from './Unsettled.svelte';

  interface Props {
    play: Play;
    node: StoryNode;
    /** The button that sent its words. */
    press?: StoryNode;
  }
  const { play, node, press }: Props = $props();
  const [saidEdit, textEdit] = $derived([editOf(play, node, 'said'), editOf(play, node, 'text')]);
  const { input } = $derived(node);
  const member = $derived(
    input.kind === 'reply' ? findMember(play.world, input.speaker) : undefined,
  );
  /** Once a card's character has company, the narrator no longer wears their face. */
  const isPlain = $derived(
    input.kind === 'reply' &&
      findMember(play.world, HOST) &&
      String(node.witnesses ?? HOST) !== HOST,
  );
  const { rulings } = $derived(node.trace);
  /** A button's dice roll once, when it is pressed. A reply's rolled while it was awaited. */
  const JUST_NOW_MS = 1000;
  const isFresh = $derived(input.kind === 'action' && Date.now() - node.at < JUST_NOW_MS);
</script>

<article
  class="turn stack"
  data-kind={input.kind}
  {@attach node === play.newestMessage && swiped((by) => play.isIdle && showAlternative(play, by))}
>
  {#if input.kind === 'opening'}
    <TitlePage {play} />
  {:else if input.kind !== 'reply'}
    {#if !rulings}<p class="eyebrow">{describeMove(play.world, node)}</p>{/if}
  {:else if saidEdit !== undefined}
    <EditMessage {play} {node} part="said" text={saidEdit} />
  {:else}
    <Said
      style={play.world.theme?.messages}
      face={play.snapshot.persona?.picture}
      text={input.said}
      isHidden={isHidden(node, 'said')}
      whisper={describeWhisper(play.world, input, node.trace.speaker)}
    >
      {#snippet words(plain)}<Message {play} {node} part="player" {plain} />{/snippet}
      <Menu label="Your message" small disabled={!play.isIdle} items={saidMenu(play, node)} />
    </Said>
  {/if}
  {#if press}<Pressed {play} node={press} />{/if}
  {#if rulings}
    <Rulings world={play.world} {rulings} {isFresh}>
      {#if canReread(play, node)}
        <IconButton
          icon={Shuffle}
          small
          label="Read it another way"
          disabled={!play.isIdle}
          onclick={() => (pressingOf(play).isRereading = true)}
        />
      {/if}
    </Rulings>
  {/if}
  <Thinking {play} {node} />
  {#if textEdit !== undefined}
    <EditMessage {play} {node} part="text" text={textEdit} />
  {:else}
    <Narration
      world={play.world}
      worldId={play.story.worldId}
      text={proseOf(node)}
      cues={{
        ...node.trace,
        speaker: member?.name ?? node.trace.speaker ?? (isPlain ? '' : undefined),
      }}
    >
      <Message {play} {node} />
    </Narration>
  {/if}
  <Outcome {play} {node} {press} />
  <Unsettled {play} {node} />
  <TurnTools {play} {node} />
</article>

<style>
  .turn {
    padding-bottom: var(--space-3);
  }
</style>
