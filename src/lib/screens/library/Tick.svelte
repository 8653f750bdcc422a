<!-- Lies over a tile, so that a press anywhere on it selects the world. -->
<script lang="ts">
  interface Props {
    name: string;
    checked: boolean;
    onchange: (checked: boolean) => void;
  }
  const { name, checked, onchange }: Props = $props();
</script>

<label>
  <input type="checkbox" {checked} onchange={(event) => onchange(event.currentTarget.checked)} />
  <span class="visually-hidden">{name}</span>
</label>

<style>
  label {
    position: absolute;
    inset: -1px;
    padding: var(--space-3);
    border-radius: inherit;
    cursor: pointer;
  }
  label:has(:checked) {
    box-shadow: inset 0 0 0 3px var(--accent);
  }
  label:has(:focus-visible) {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
  input {
    width: 1.5rem;
    height: 1.5rem;
    /* Clear of the bar that stays at the top. */
    scroll-margin-top: 9rem;
  }
</style>
