<script lang="ts">
  import type { Progress } from '$lib/base/progress';

  /** `label` names the job, and is shown until it has said what it is doing. */
  const { progress, label }: { progress?: Progress; label: string } = $props();
  const { doing, done = 0, total = 0, name = '' } = $derived({ ...progress });
  const count = $derived(
    total > 1
      ? ` ${Math.min(done + 1, total).toLocaleString('en')} of ${total.toLocaleString('en')}`
      : '',
  );
</script>

<div class="stack job">
  {#if count}
    <progress value={done} max={total} aria-label={label}></progress>
  {:else}<progress aria-label={label}></progress>{/if}
  <p class="muted small truncate">
    {doing ?? label}{count}{name && (count ? `: ${name}` : ` ${name}`)}…
  </p>
</div>

<style>
  .job {
    --gap: var(--space-1);
    min-width: 0;
    font-variant-numeric: tabular-nums;
  }
  progress {
    width: 100%;
  }
</style>
