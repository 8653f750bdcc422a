// What a card's text asks for that does not run here.
import { BUILT_IN_MACROS } from '$lib/engine/macros/built-in';
import { TAVERN_MACROS } from '$lib/engine/macros/tavern';
import type { Entry, Opening } from '$lib/engine/world/types';
import type { Report } from '../common/report';

const KNOWN = new Set(['trim', ...Object.keys(BUILT_IN_MACROS), ...Object.keys(TAVERN_MACROS)]);
const MACRO_NAME = /\{\{\s*([#.$]?[a-z]\w*)(?=[\s:}])/gi;

export function noteUnrun(items: (Opening | Entry)[], variables: object, report: Report): void {
  const unknown = new Set<string>();
  for (const { id, name = id, text } of items) {
    if (text.includes('<%')) report.drop('EJS templates, which stay as text and never run', name);
    if (/\{\{(add|inc|dec)(global)?var::/i.test(text)) {
      report.drop('Macros that change a variable each time they are read', name);
    }
    for (const [, macro = ''] of text.matchAll(MACRO_NAME)) {
      if (!KNOWN.has(macro.toLowerCase()) && !Object.hasOwn(variables, macro)) unknown.add(macro);
    }
  }
  for (const macro of unknown) report.drop('Macros that stay as written', `{{${macro}}}`);
}
