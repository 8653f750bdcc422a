<script lang="ts">
  import TourPage from '$lib/screens/tour/TourPage.svelte';
</script>

<TourPage />
