<script lang="ts">
  import { SvelteMap } from 'svelte/reactivity';
  import { partAt, type Sight } from '$lib/engine/stage/parts';
  import { hasParts } from '$lib/engine/state/fields';
  import type { Directive, Write } from '$lib/engine/state/operation';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { toast } from '$lib/ui/toasts.svelte';
  import { targetName } from '../play/describe';
  import type { Play } from '../play/play.svelte';
  import CorrectPart from './CorrectPart.svelte';

  const {
    play,
    sight,
    id,
    onclose,
  }: { play: Play; sight: Sight; id: string; onclose: () => void } = $props();
  const HINT = 'The narrator is told of the change, and Undo takes it back.';
  const part = $derived(partAt(sight, id));
  const isWhole = $derived(!part.field || !hasParts(part.field));
  const edits = new SvelteMap<string, Directive>();
  let error = $state<string>();

  const nameOf = (write: Write): string => targetName(play.world, write);

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    // Rows are removed last and from the end, so that no other's place has shifted.
    const place = ({ op, path }: Directive): number =>
      op === 'delete' ? 1 / (1 + (Number(path.at(-1)) || 0)) : 0;
    const { trace } = await play.session.correct(
      [...edits.values()].sort((a, b) => place(a) - place(b)),
    );
    const mine = trace.writes.filter(({ source }) => source === 'player');
    const refused = mine.filter(({ outcome }) => outcome === 'refused');
    for (const write of mine)
      if (write.outcome === 'adjusted') toast(`${nameOf(write)} was adjusted: ${write.reason}.`);
    if (!refused.length) return onclose();
    for (const [key, { path }] of edits)
      if (!refused.some((write) => String(write.path) === String(path))) edits.delete(key);
    error = refused
      .map((write) =>
        isWhole
          ? `Not changed: ${write.reason}.`
          : `${nameOf(write)} was not changed: ${write.reason}.`,
      )
      .join(' ');
  }
</script>

<Dialog title="Correct {part.name}" {onclose}>
  <form class="stack" onsubmit={save}>
    <CorrectPart {sight} {part} label="New value" {edits} hint={HINT} {error} />
    {#if !isWhole}
      <p class={error ? 'error' : 'muted'} role={error ? 'alert' : undefined}>{error ?? HINT}</p>
    {/if}
    <div class="row end"><button class="button primary">Save</button></div>
  </form>
</Dialog>

<style>
  p {
    font-size: var(--text-xs);
  }
  .error {
    color: var(--bad);
  }
</style>
