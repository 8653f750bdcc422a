<script lang="ts">
  interface Props {
    text: string;
    isInvalid: boolean;
    oninput: (text: string) => void;
    onblur: () => void;
  }
  const { text, isInvalid, oninput, onblur }: Props = $props();
</script>

<textarea
  aria-label="The world as YAML"
  aria-invalid={isInvalid}
  spellcheck="false"
  autocapitalize="off"
  value={text}
  oninput={(event) => oninput(event.currentTarget.value)}
  {onblur}></textarea>

<style>
  textarea {
    flex: 1 0 16rem;
    font: 0.9rem/1.55 var(--mono);
    resize: none;
  }
</style>
