import { looksLikeJson } from '../containers/json-text';
import type { ImportedRule } from '../items/imported';
import { baseName } from '../common/picked-file';
import { Report } from '../common/report';

export const SYSTEM_RULES = 'system_rules';

/** A heading over nothing but bullets, whatever the file is called. */
function hasStockShape(text: string): boolean {
  const lines = text.split('\n').filter((line) => !/^\s*(---\s*)?$/.test(line));
  return (
    lines.length > 2 &&
    lines.some((line) => /^#+ .*rules/i.test(line)) &&
    lines.every((line) => /^\s*(- |#)/.test(line))
  );
}

/** Flower reads this file as raw text, and it is often not YAML at all. */
export function readSystemRules(text: string, path: string): ImportedRule | undefined {
  const isOtherFile = !text.trim() || looksLikeJson(text) || /^(id|prompt|taleloom):/m.test(text);
  const named = /^system[_ -]rules\b/i.test(baseName(path)) && !isOtherFile;
  if (!named && !hasStockShape(text)) return undefined;
  const report = new Report();
  report.change('Flower’s base prompt is a rule here, which you can switch on in any story');
  if (/\b(nsfw|explicit|adult)\b/i.test(text)) {
    report.change('It speaks of adult content, and says so to the model whenever it is on');
  }
  const rule = { id: SYSTEM_RULES, name: 'Flower’s system rules', prompt: text.trim() };
  return { kind: 'rule', format: 'Flower’s system rules', rule, report };
}
