// What a card's text asks for that does not run here.
import { BUILT_IN_MACROS } from '$lib/engine/macros/built-in';
import { MEDIA_MACROS, TAVERN_MACROS } from '$lib/engine/macros/tavern';
import type { World } from '$lib/engine/world/types';
import type { Report } from '../common/report';

const BLOCKS = ['if', '#if', '#if_pure', '#when', 'else', 'trim', 'match'];
const KNOWN = new Set([...BLOCKS, ...Object.keys(BUILT_IN_MACROS), ...Object.keys(TAVERN_MACROS)]);
const MACRO_NAME = /\{\{\s*(#?[a-z]\w*)(?=[\s:}])/gi;

export function noteUnrun({ openings, entries, variables }: World, report: Report): void {
  const unknown = new Set<string>();
  for (const { id, name = id, text } of [...openings, ...entries]) {
    if (text.includes('<%')) report.drop('EJS templates, which stay as text and never run', name);
    for (const [, macro = ''] of text.matchAll(MACRO_NAME)) {
      if (MEDIA_MACROS.includes(macro)) report.drop('Pictures and sounds that macros show', name);
      if (!KNOWN.has(macro.toLowerCase()) && !Object.hasOwn(variables, macro)) unknown.add(macro);
    }
  }
  for (const macro of unknown) report.drop('Macros that stay as written', `{{${macro}}}`);
}
