import type { Tag } from './tags';

/** A piece of the prompt, and where it came from. */
export interface PromptPart {
  origin:
    | 'narrator'
    | 'entry'
    | 'cast'
    | 'knows'
    | 'persona'
    | 'behavior rules'
    | 'lesson'
    | 'rule'
    | 'example'
    | 'pins'
    | 'summary'
    | 'history'
    | 'codex'
    | 'recall'
    | 'lore'
    | 'instruction'
    | 'message'
    | 'state'
    | 'ruling'
    | 'forecast'
    | 'direction'
    | 'steering'
    | 'post';
  /** The entry, rule, instruction or node that it is. */
  id?: string;
  role: 'system' | 'user' | 'assistant';
  text: string;
  /** It is sent inside this tag, which it shares with like parts beside it. */
  tag?: Tag;
}

export function tagged(tag: string, lines: string[]): string {
  return lines.length ? `<${tag}>\n${lines.join('\n')}\n</${tag}>` : '';
}
