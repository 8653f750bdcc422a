import { GAP } from './reading';

const EMPTY_FENCE = /```\w{0,20}[ \t\n]{0,20}\0[\s\0]*?(?:```|$)/g;
/** Markdown that only dressed a directive: `- **[oil: -1]**`. */
const ONLY_DRESSING = /^[\s\0*_`>,;-]*$/;
const DRESSED_GAP = /(\*\*|`)\0\1|\[\0\]|\\\0/g;
const CLINGS_LEFT = /^[.,;:!?…)”’。，！？、]/;

function closeGaps(line: string): string {
  const [first = '', ...pieces] = line.split(GAP);
  const parts = [first.trim() ? first.trimEnd() : first];
  let hasText = Boolean(first.trim());
  let spaced = hasText && first !== parts[0];
  for (const piece of pieces) {
    const text = piece.trim();
    spaced ||= /^\s/.test(piece);
    if (!text) continue;
    parts.push(hasText && spaced && !CLINGS_LEFT.test(text) ? ` ${text}` : text);
    hasText = true;
    spaced = !piece.endsWith(text);
  }
  return parts.join('');
}

/** Closes the gaps that directives left, and keeps all other spacing as written. */
export function tidy(text: string): string {
  const lines: string[] = [];
  let skipsBlank = false;
  for (const line of text.replace(EMPTY_FENCE, GAP).replace(DRESSED_GAP, GAP).split('\n')) {
    const hasGap = line.includes(GAP);
    if (hasGap && ONLY_DRESSING.test(line)) skipsBlank = !lines.at(-1)?.trim();
    else if (!skipsBlank || line.trim()) {
      lines.push(hasGap ? closeGaps(line) : line);
      skipsBlank = false;
    }
  }
  return lines.join('\n').trim();
}
