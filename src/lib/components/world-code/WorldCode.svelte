<!-- The play area of a world that has code: its own screen, or the standard one and the reason why. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { isReply, lastMove } from '$lib/engine/story/node';
  import { runCode } from '$lib/sandbox/interpreter/run-code';
  import Callout from '$lib/ui/Callout.svelte';
  import { dockToasts } from '$lib/ui/layers';
  import Casting from '../cast/Casting.svelte';
  import { offerScriptRunner, type ScriptedPart } from '../markup/script-runner';
  import Steering from '../steering/Steering.svelte';
  import ToolsMenu from '../steering/ToolsMenu.svelte';
  import Actions from '../story/Actions.svelte';
  import Composer from '../story/Composer.svelte';
  import type { Play } from '../play/play.svelte';
  import Trouble from '../story/Trouble.svelte';
  import Unsettled from '../story/Unsettled.svelte';
  import Untrue from '../story/Untrue.svelte';
  import { isGlance } from '../widgets/glance';
  import Widgets from '../widgets/Widgets.svelte';
  import { codeStateOf } from './code-state.svelte';
  import CodeNotices from './CodeNotices.svelte';
  import { sayForCode } from './say-for-code';

  const { play, standard }: { play: Play; standard: Snippet } = $props();
  const code = $derived(codeStateOf(play));
  const written = $derived(play.world.ui);
  const ui = $derived(code.canDraw ? written : undefined);
  /** A frame serves one of these. */
  const run = $derived(ui && { play, ui });
  const drawsMessages = $derived(ui?.surface === 'message');
  const { ending } = $derived(play.state);
  const reply = $derived(play.path.findLast(isReply));

  offerScriptRunner(() => script);
  $effect.pre(() => play.session.runCodeWith(code.off ? undefined : runCode));
  $effect(() => sayForCode(play));

  // Code that has been edited gets a fresh try.
  $effect.pre(() => {
    if (written) untrack(() => (code.failure = undefined));
  });
</script>

{#snippet script(scripted: ScriptedPart, instead: Snippet<[why: string]>)}
  {#if code.off}
    {@render instead('A part of this message needs the world’s code, which is off.')}
  {:else}
    {#await import('./MessageFrame.svelte') then { default: MessageFrame }}
      <MessageFrame {play} {scripted} {instead} />
    {:catch}
      {@render instead('The sandbox could not be loaded. Check the connection, then reload.')}
    {/await}
  {/if}
{/snippet}

<CodeNotices {code} />
<div class={['world', { 'own themed': ui }]}>
  {#if !ui}{@render standard()}{/if}
  {#if ui}<Widgets {play} place="top" where={(shown) => !play.hasStrip || !isGlance(shown)} />{/if}
  {#if run}
    {#await import('./CodeFrame.svelte') then { default: CodeFrame }}
      {#key run}<CodeFrame play={run.play} ui={run.ui} />{/key}
    {:catch}
      <Callout style="danger" alert>
        The sandbox could not be loaded. Check the connection, then reload.
      </Callout>
    {/await}
  {/if}
  {#if ui}
    <!-- Any part of a world’s own screen may be a control, so notices cover none of it. -->
    <div {@attach dockToasts}></div>
    <div class="dock stack">
      <Trouble {play} />
      {#if reply && !play.busy}<Untrue {play} node={reply} /><Unsettled {play} node={reply} />{/if}
      {#if ending}
        <Callout style="achievement">
          <b>The end: {ending.name}.</b>
          {ending.text}
          {#snippet actions()}
            {#if play.path.slice(lastMove(play.path)?.depth).some(({ trace }) => trace.ending)}
              <button
                class="button small"
                disabled={!play.isIdle}
                onclick={() => play.session.undo()}
              >
                Take it back
              </button>
            {/if}
          {/snippet}
        </Callout>
      {/if}
      <Steering {play} />
      <Actions {play} lists={drawsMessages ? 'declared' : 'none'} />
      <Casting {play}>
        {#if !drawsMessages}<ToolsMenu {play} />{/if}
      </Casting>
      {#if drawsMessages}<Composer {play} />{/if}
    </div>
  {/if}
</div>

<style>
  .world {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
  }
  /* The frame's own colours, so that what the app draws under it belongs to the same screen. */
  .own {
    --page: #121316;
    --surface: #1a1b21;
    --text: #e8e2d2;
    --accent: #c9a25e;
    --on-accent: #121316;
    position: relative;
    padding-bottom: env(safe-area-inset-bottom);
    background: var(--page);
    color: var(--text);
    color-scheme: dark;
  }
  .dock {
    --gap: var(--space-2);
    width: min(41rem, 100% - 1.25rem);
    margin: auto auto 0;
  }
  .dock:has(:global(*)) {
    padding-block: var(--space-2) var(--space-3);
  }
</style>
