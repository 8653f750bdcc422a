// What a card's text asks for that does not run here.
import { BUILT_IN_MACROS } from '$lib/engine/macros/built-in';
import { MEDIA_MACROS, TAVERN_MACROS } from '$lib/engine/macros/tavern';
import type { World } from '$lib/engine/world/types';
import type { Report } from '../common/report';
import { REWRITES_APART } from './card-parts';

const BLOCKS = ['if', '#if', '#if_pure', '#when', 'else', 'trim', 'match'];
const KNOWN = new Set([...BLOCKS, ...Object.keys(BUILT_IN_MACROS), ...Object.keys(TAVERN_MACROS)]);
/** A tag of the card's own invention, which only a rewrite can draw. */
const OWN_TAG = /(?<=^[ \t]*)<(?!status_current_variable)[a-z\d]+(?:_[a-z\d]+)+\/?>/im;
const MACRO_NAME = /\{\{\s*(#?[a-z]\w*)(?=[\s:}])/gi;

/** The tags in a card's openings that wait for rewrites which it lacks. */
export const undrawnTags = ({ openings, rewrites }: World): string[] =>
  rewrites ? [] : openings.flatMap(({ text }) => OWN_TAG.exec(text)?.[0] ?? []);

export function noteUnrun(world: World, report: Report): void {
  const { openings, entries, variables } = world;
  for (const tag of undrawnTags(world)) report.drop(REWRITES_APART, tag);
  const unknown = new Set<string>();
  for (const { id, name = id, text } of [...openings, ...entries]) {
    for (const [, macro = ''] of text.matchAll(MACRO_NAME)) {
      if (MEDIA_MACROS.includes(macro)) report.drop('Pictures and sounds that macros show', name);
      if (!KNOWN.has(macro.toLowerCase()) && !Object.hasOwn(variables, macro)) unknown.add(macro);
    }
  }
  for (const macro of unknown) report.drop('Macros that stay as written', `{{${macro}}}`);
}
