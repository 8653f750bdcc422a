<script lang="ts">
  import TourPage from '$lib/features/tour/TourPage.svelte';
</script>

<TourPage />
