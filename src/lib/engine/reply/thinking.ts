import { GAP } from './reading';

const THINKING_TAGS = [
  'think',
  'thinking',
  'reasoning',
  'reflection',
  'inner-thought',
  'brainstorming',
  'fiction-mode',
  'rationale',
];
/** Parts of our own prompt, which models sometimes repeat. */
const ECHOED_TAGS = [
  'game-state',
  'state-reminder',
  'last-turn-changes',
  'directive-format',
  'behavior-rules',
];
const TAGS = [...THINKING_TAGS, ...ECHOED_TAGS];

const OPENER = new RegExp(
  String.raw`<(${TAGS.join('|')})(?:\s[^<>]{0,200})?>|\[THINK\]|<\|channel>thought|(</think>)|</(?:${ECHOED_TAGS.join('|')})>`,
  'gi',
);

/** How a block that hides its content can begin or end. A stream holds back a part of one. */
export const THINKING_MARKS = [
  ...TAGS.map((tag) => `<${tag}`),
  '</think',
  ...ECHOED_TAGS.map((tag) => `</${tag}`),
  '<|channel>thought',
];

function closerOf(opener: string, tag?: string): RegExp {
  if (tag) return new RegExp(`</${tag}\\s*>`, 'gi');
  return opener.startsWith('[') ? /\[\/THINK\]/gi : /<channel\|>/gi;
}

/** Sets thinking apart, closed or not, so that nothing in it is shown as prose or executed. */
export function splitThinking(raw: string): { spoken: string; thinking: string } {
  let spoken = '';
  const thoughts: string[] = [];
  let at = 0;
  for (;;) {
    OPENER.lastIndex = at;
    const match = OPENER.exec(raw);
    spoken += raw.slice(at, match?.index);
    if (!match) break;
    const [opener, tag, strayCloser] = match;
    at = match.index + opener.length;
    if (strayCloser) {
      thoughts.push(spoken.replaceAll(GAP, ''));
      spoken = '';
      continue;
    }
    if (opener.startsWith('</')) {
      spoken += GAP;
      continue;
    }
    const closer = closerOf(opener, tag);
    closer.lastIndex = at;
    const close = closer.exec(raw);
    if (!ECHOED_TAGS.includes(tag?.toLowerCase() ?? '')) thoughts.push(raw.slice(at, close?.index));
    spoken += GAP;
    at = close ? closer.lastIndex : raw.length;
  }
  return {
    spoken,
    thinking: thoughts
      .map((thought) => thought.trim())
      .filter(Boolean)
      .join('\n\n'),
  };
}
