<script lang="ts">
  import Callout from '$lib/ui/Callout.svelte';
</script>

<Callout>
  Something was changed in two places at once. Both copies are kept until you choose.
  {#snippet actions()}<a class="button small" href="#/settings/storage">Choose</a>{/snippet}
</Callout>
