<!-- A button that runs an action, says words, or both. It shows the price and the odds. -->
<script lang="ts">
  import { offerOf } from '$lib/engine/actions/offer';
  import type { Play } from '../play/play.svelte';
  import { offerWords } from './offer-words';
  import { press, type Pressed } from './press.svelte';

  interface Props {
    play: Play;
    name: string;
    choice: Pressed;
    /** What it acts on, where its place on the screen says that to the eye. */
    about?: string;
    small?: boolean;
  }
  const { play, name, choice, about, small = false }: Props = $props();
  const id = $props.id();
  const { action, params } = $derived(choice);
  const offer = $derived(action ? offerOf(play.world, play.state, { action, params }) : undefined);
  const terms = $derived(offer && offerWords(offer));
</script>

{#if offer?.isOpen !== false}
  <!-- A refused one can still be pressed, for its reason in full. -->
  <button
    class={['button action', { small }]}
    disabled={!play.isIdle}
    aria-disabled={offer?.refusal ? true : undefined}
    aria-label={about ? `${name}: ${about}` : name}
    aria-describedby={terms ? id : undefined}
    title={offer?.refusal}
    onclick={() => press(play, choice)}
  >
    <span class="name">{name}</span>
    {#if terms}<span {id} class="terms truncate">{terms}</span>{/if}
  </button>
{/if}

<style>
  .action {
    flex-direction: column;
    gap: 0.05rem;
    min-width: 0;
    padding-block: 0.2rem;
    border-color: color-mix(in srgb, var(--accent) 45%, transparent);
  }
  .name {
    font-family: var(--heading-font);
    line-height: 1.15;
  }
  .terms {
    max-width: min(100%, 13rem);
    color: var(--muted);
    font: 0.7rem/1.25 var(--sans);
    font-variant-numeric: tabular-nums;
  }
  .action[aria-disabled] {
    border: 1px dashed var(--line-strong);
    background: none;
    color: var(--muted);
    cursor: not-allowed;
  }
</style>
