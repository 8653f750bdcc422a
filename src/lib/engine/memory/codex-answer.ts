// The notes at the end of a summary's answer. They are lines, which small models write better than JSON.
import { fold, shorten } from '$lib/base/text';
import { NOTE_KINDS, type Noted, type Origin } from '../story/codex';

const LONGEST_NAME = 80;
const LONGEST_FACT = 400;
const MOST_ALIASES = 12;
const MOST_LINES = 400;

export const CODEX_START = /<codex>|^[#*\s]{0,6}codex[:*]{0,3}[ \t]*$/im;
const SUBJECT = /^(\p{L}+)\s*:\s*([^|]+)(?:\|(.*))?$/u;
const FACT = /^(?:turn\s*)?(\d+|opening)\s*\|(?:([^|]{0,60})\|)?(.+)$/i;

/** `origins` are the turns that were shown. A fact that names another is put at the nearest. */
export function readChapter(answer: string, origins: Origin[]): { text: string; notes: Noted[] } {
  const start = CODEX_START.exec(answer);
  if (!start) return { text: answer, notes: [] };
  const [inside = '', after = ''] = answer.slice(start.index + start[0].length).split(/<\/codex>/i);
  const notes: Noted[] = [];
  for (const written of inside.split('\n', MOST_LINES)) {
    const line = written
      .replaceAll('**', '')
      .replace(/^[-*•\s]+/, '')
      .trim();
    const [, turn, topic = '', fact = ''] = FACT.exec(line) ?? [];
    const [, kind = '', name = '', aliases = ''] = SUBJECT.exec(line) ?? [];
    if (turn) {
      const origin = origins.findLast((each) => each.turn <= (Number(turn) || 0)) ?? origins[0];
      const text = shorten(fact.trim(), LONGEST_FACT);
      if (origin && text)
        notes
          .at(-1)
          ?.facts.push({ ...origin, topic: fold(topic.trim() || shorten(text, 40)), text });
    } else if (name.trim())
      notes.push({
        kind: NOTE_KINDS.find((known) => known === fold(kind)) ?? 'thing',
        name: shorten(name.trim(), LONGEST_NAME),
        aliases: aliases
          .split(/[,;|，、]/, MOST_ALIASES)
          .flatMap((alias) => shorten(alias.trim(), LONGEST_NAME) || []),
        facts: [],
      });
  }
  const prose = answer
    .slice(0, start.index)
    .replace(/```\w*\s*$/, '')
    .trim();
  return { text: prose || after.replaceAll('```', '').trim(), notes };
}
