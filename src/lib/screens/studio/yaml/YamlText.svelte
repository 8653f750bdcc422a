<script lang="ts">
  import 'prism-code-editor/languages/yaml';
  import 'prism-code-editor/prism/languages/yaml';
  import CodeText from '../code/CodeText.svelte';

  /** Colours and line numbers cost elements for every word, so longer text goes without them. */
  const MOST_COLOURED = 150_000;

  interface Props {
    text: string;
    faultyLines: number[];
    oninput: (text: string) => void;
  }
  const { text, faultyLines, oninput }: Props = $props();
  let coloured = $state<CodeText>();
  let plain = $state<HTMLTextAreaElement>();

  export function goTo(line: number): void {
    coloured?.goTo(line);
    const at = text.split('\n', line - 1).reduce((sum, { length }) => sum + length + 1, 0);
    plain?.setSelectionRange(at, at);
    plain?.focus();
  }
</script>

{#if text.length <= MOST_COLOURED}
  <CodeText name="world.yaml" {text} {faultyLines} {oninput} bind:this={coloured} />
{:else}
  <textarea
    aria-label="world.yaml"
    aria-invalid={faultyLines.length > 0}
    spellcheck="false"
    autocapitalize="off"
    value={text}
    oninput={(event) => oninput(event.currentTarget.value)}
    bind:this={plain}></textarea>
{/if}

<style>
  textarea {
    flex: 1 0 16rem;
    font: 0.9rem/1.55 var(--mono);
    resize: none;
  }
</style>
