<!-- How often each action was taken, and how its checks went. -->
<script lang="ts">
  import type { ActionReport } from '$lib/authoring/auto-play/odds';
  import { counted } from '$lib/ui/format';
  import { percentOf } from '../action/odds';

  const { actions }: { actions: ActionReport[] } = $props();
</script>

{#snippet fared({ name, taken, odds }: ActionReport['choices'][number])}
  <span class="grow">{name}</span>
  <span class="small muted">{taken ? counted(taken, 'time') : 'Never taken'}</span>
  {#if odds !== undefined}<span class="chip accent">{percentOf(odds)} pass</span>{/if}
{/snippet}

<ul class="bare-list">
  {#each actions as action, i (i)}
    <li>
      <div class="row name">{@render fared(action)}</div>
      {#if action.choices.length > 1}
        <details>
          <summary>By choice</summary>
          {#each action.choices as choice, n (n)}<div class="row small">
              {@render fared(choice)}
            </div>{/each}
        </details>
      {/if}
    </li>
  {/each}
</ul>

<style>
  li {
    padding-block: var(--space-2);
    border-top: 1px solid var(--line);
  }
  .name .grow {
    font-weight: 560;
  }
  details .row {
    padding: 2px 0 2px var(--space-4);
  }
</style>
