<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import X from '@lucide/svelte/icons/x';
  import { untrack } from 'svelte';
  import { listRules } from '$lib/library/rules/rules';
  import { conflictsOf, ruleName } from '$lib/session/rules/conflicts';
  import IconButton from '$lib/ui/IconButton.svelte';
  import { live } from '$lib/components/live';
  import type { Play } from '$lib/components/play/play.svelte';
  import RulePicker from '$lib/components/rules/RulePicker.svelte';

  const { play }: { play: Play } = $props();
  const { session } = $derived(play);
  const listed = live(() => listRules(untrack(() => play.story.id)));
  const active = $derived(play.snapshot.activeRules);
  let isPicking = $state(false);
</script>

<div class="stack rules">
  <h2 class="eyebrow">Rules</h2>
  {#if active.length}
    <ol class="bare-list" aria-label="Active rules">
      {#each active as rule, i (rule.uid)}
        {const name = $derived(ruleName(rule))}
        {const rivals = $derived(conflictsOf(rule, active.slice(0, i)).map(ruleName))}
        <li>
          <span class="grow small">
            {name}{#if rivals.length}<span class="conflict">
                Pulls against {rivals.join(' and ')}
              </span>{/if}
          </span>
          <IconButton
            icon={ArrowUp}
            small
            label="Move {name} up"
            disabled={i === 0}
            onclick={() => session.moveRule(rule, -1)}
          />
          <IconButton
            icon={ArrowDown}
            small
            label="Move {name} down"
            disabled={i === active.length - 1}
            onclick={() => session.moveRule(rule, 1)}
          />
          <IconButton
            icon={X}
            small
            label="Switch {name} off"
            onclick={() => session.removeRules([rule])}
          />
        </li>
      {/each}
    </ol>
  {:else}
    <p class="muted small">
      Rules change how any story is told: noir, terse, high stakes. They stack, and apply from the
      next reply.
    </p>
  {/if}
  <div><button class="button small" onclick={() => (isPicking = true)}>Choose rules</button></div>
</div>

{#if isPicking}<RulePicker
    {play}
    listed={listed.current ?? []}
    onclose={() => (isPicking = false)}
  />{/if}

<style>
  .rules {
    --gap: var(--space-2);
  }
  li {
    display: flex;
    align-items: center;
    padding-block: var(--space-1);
    border-bottom: 1px solid var(--line);
  }
  .conflict {
    display: block;
    color: var(--warn);
    font-size: var(--text-xs);
  }
</style>
