import { tagged } from '../story/prompt-part';

/** Example dialogue as the model reads it: each block that `<START>` opens, set apart from the story. */
export function formatExamples(text: string): string {
  return text
    .split(/<START>/i)
    .map((block) => block.trim())
    .filter(Boolean)
    .map((block) => tagged('example-dialogue', [block]))
    .join('\n');
}
