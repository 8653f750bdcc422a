<script lang="ts">
  const { value, min = 0, max }: { value: number; min?: number; max: number } = $props();
  const share = $derived(max > min ? Math.min(1, Math.max(0, (value - min) / (max - min))) : 1);
</script>

<!-- The number stands beside it, so the bar is only decoration. -->
<span class="meter" aria-hidden="true"><span style:width="{share * 100}%"></span></span>

<style>
  span {
    display: block;
    height: var(--thickness, 0.3rem);
    border-radius: 1rem;
  }
  .meter {
    background: var(--line);
  }
  .meter span {
    background: var(--fill, var(--accent));
    transition: width 0.5s ease-out;
  }
</style>
