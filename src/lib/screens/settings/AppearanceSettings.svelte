<script lang="ts">
  import {
    APPEARANCES,
    applyAppearance,
    currentAppearance,
    type Appearance,
  } from '$lib/components/app/appearance';
  import ReadingForm from '$lib/components/reading/ReadingForm.svelte';

  let chosen = $state(currentAppearance());
</script>

<fieldset class="stack">
  <legend class="visually-hidden">Theme</legend>
  {#each Object.entries(APPEARANCES) as [value, label] (value)}
    <label class="card row">
      <input
        type="radio"
        name="theme"
        {value}
        bind:group={chosen}
        onchange={() => applyAppearance(value as Appearance)}
      />{label}
    </label>
  {/each}
</fieldset>
<h2>Reading</h2>
<ReadingForm />
