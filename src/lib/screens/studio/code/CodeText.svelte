<script lang="ts">
  import { createEditor, type PrismEditor } from 'prism-code-editor';
  import { defaultKeymap, editHistory, editorCommands } from 'prism-code-editor/commands';
  import 'prism-code-editor/languages/jsx';
  import 'prism-code-editor/layout.css';
  import 'prism-code-editor/prism/languages/css';
  import 'prism-code-editor/prism/languages/tsx';
  import { setSelection } from 'prism-code-editor/utils';
  import { untrack } from 'svelte';

  interface Props {
    name: string;
    text: string;
    faultyLines: number[];
    oninput: (text: string) => void;
  }
  const { name, text, faultyLines, oninput }: Props = $props();
  const hintId = $props.id();
  /** As a text area holds it, so that opening a file is no edit. */
  const shown = $derived(text.replaceAll(/\r\n?/g, '\n'));
  let editor = $state.raw<PrismEditor>();

  export function goTo(line: number): void {
    const at = shown.split('\n', line - 1).reduce((sum, { length }) => sum + length + 1, 0);
    if (!editor) return;
    editor.textarea.focus();
    setSelection(editor, at);
    editor.lines[line]?.scrollIntoView({ block: 'center', inline: 'start' });
  }

  function create(holder: HTMLElement): () => void {
    const onUpdate = (typed: string): unknown => typed !== shown && oninput(typed);
    const language = /\.(css|yaml)$/.exec(name)?.[1] ?? 'tsx';
    const options = { language, wordWrap: language === 'yaml', value: shown, onUpdate };
    const made = createEditor(holder, options, editorCommands(defaultKeymap), editHistory());
    made.textarea.setAttribute('aria-label', name);
    made.textarea.setAttribute('aria-describedby', hintId);
    editor = made;
    return made.remove;
  }

  $effect(() => {
    if (!editor) return;
    // An undo in Studio, or the assistant, has changed it.
    if (editor.value !== shown) editor.setOptions({ value: shown });
    editor.textarea.setAttribute('aria-invalid', String(faultyLines.length > 0));
    const marked = faultyLines.map((line) => editor?.lines[line]);
    for (const line of marked) line?.classList.add('faulty');
    return () => marked.forEach((line) => line?.classList.remove('faulty'));
  });
</script>

<div class="holder" {@attach (holder) => untrack(() => create(holder))}></div>
<p id={hintId} class="muted small">Tab indents. To leave the editor, press Esc and then Tab.</p>

<style>
  .holder {
    --pce-bg: var(--surface);
    --pce-cursor: var(--text);
    --pce-line-number: var(--muted);
    --pce-selection: color-mix(in srgb, var(--accent) 25%, transparent);
    position: relative;
    flex: 1 0 18rem;
    overflow: hidden;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    font-family: var(--mono);
    font-size: 0.85rem;
  }
  .holder:focus-within {
    outline: 2px solid var(--accent);
    outline-offset: -1px;
  }
  @media (pointer: coarse) {
    /* A phone zooms in on smaller text as it is typed. */
    .holder {
      font-size: 1rem;
    }
  }
  .holder :global {
    .prism-code-editor {
      position: absolute;
      inset: 0;
      line-height: 1.55;
    }
    .pce-textarea:focus-visible {
      outline: 0;
    }
    .faulty {
      background: color-mix(in srgb, var(--bad) 12%, transparent);
    }
    .pce-line.faulty::before {
      box-shadow: inset 3px 0 var(--bad);
      color: var(--bad);
      font-weight: 700;
    }
    .token {
      &:is(.comment, .punctuation, .operator) {
        color: var(--muted);
      }
      &:is(.keyword, .tag, .selector, .key) {
        color: var(--accent);
      }
      &:is(.string, .attr-value, .regex) {
        color: var(--good);
      }
      &:is(.number, .boolean, .attr-name, .property) {
        color: var(--warn);
      }
      &:is(.script, .plain-text) {
        color: var(--text);
      }
    }
  }
</style>
