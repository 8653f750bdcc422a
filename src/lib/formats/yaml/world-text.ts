import { visit, type Document } from 'yaml';
import { equal } from '$lib/base/json';
import type { Problem } from '$lib/engine/world/problem';
import type { World } from '$lib/engine/world/types';
import { parseYaml } from './parse-yaml';
import { readWorldYaml, SCHEMA_COMMENT, writeWorldYaml } from './world-yaml';
import { mergeInto } from './merge-into';
import { isReshaped } from './reshaped';

/** Gives each use of an anchor its own copy, so that one can change without the others. */
function spellOutAliases(document: Document): void {
  visit(document, {
    Alias: (_, alias) =>
      Object.assign(document.createNode(alias.resolve(document)?.toJS(document)), {
        comment: alias.comment,
        commentBefore: alias.commentBefore,
      }),
  });
}

function commentsOf(document: Document): string {
  const comments: (string | null | undefined)[] = [document.commentBefore];
  visit(document, { Node: (_, node) => void comments.push(node.commentBefore, node.comment) });
  const lines = [...comments, document.comment].flatMap((comment) => comment?.split('\n') ?? []);
  return lines.map((line) => `#${line}\n`).join('');
}

/** The order of variables counts, as it is their order on screen. */
function isSame(read: World | undefined, world: World): boolean {
  return (
    equal(read, world) && equal(Object.keys(read?.variables ?? {}), Object.keys(world.variables))
  );
}

/**
 * A world as YAML, in the layout and with the comments of the text that it was last written as.
 * `was` is that text's world, if `world` was made from it: the items that they share tell twins apart.
 */
export function worldText(world: World, source?: string, was?: World): string {
  const written = source === undefined ? undefined : readWorldYaml(source).value;
  if (source === undefined || !written) return writeWorldYaml(world);
  if (isSame(written, world)) return source;
  for (const prepare of [undefined, spellOutAliases]) {
    const { document } = parseYaml(source);
    prepare?.(document);
    mergeInto(document, was && isSame(written, was) ? was : written, world);
    try {
      const text = document.toString({ lineWidth: 0, flowCollectionPadding: false });
      if (isSame(readWorldYaml(text).value, world)) return text;
    } catch {
      // An alias has lost its anchor.
    }
  }
  // The layout cannot hold this world, so the comments move to the top.
  return commentsOf(parseYaml(source).document) + writeWorldYaml(world);
}

const hasComments = (source: string): boolean =>
  source.replace(`#${SCHEMA_COMMENT}`, '').includes('#');

/** The text lags behind most edits. It is brought up to date with one after which a comment's item could not be found. */
export function textAfterEdit(before: World, after: World, source?: string): string | undefined {
  return source !== undefined && hasComments(source) && isReshaped(before, after)
    ? worldText(after, worldText(before, source), before)
    : source;
}

/** What may not say what its writer meant, with its line in today's text. */
export function textWarnings(world: World, source = ''): Problem[] {
  const hasAny = /\S[ \t]+#/.test(source) && readWorldYaml(source).warnings.length > 0;
  const warnings = hasAny ? readWorldYaml(worldText(world, source)).warnings : [];
  return warnings.map((warning) => ({ ...warning, where: `YAML, ${warning.where}` }));
}
