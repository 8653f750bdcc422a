<script lang="ts"></script>

<main><p class="muted" role="status">Opening your story</p></main>

<style>
  main {
    display: grid;
    place-items: center;
    min-height: 100dvh;
  }
  /* A story that opens at once shows no flash of it. */
  p {
    font: italic 1.1rem var(--serif);
    animation: appear 0.01s 0.25s backwards;
  }
  @keyframes appear {
    from {
      visibility: hidden;
    }
  }
</style>
