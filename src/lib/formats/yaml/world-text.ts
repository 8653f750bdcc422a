import { visit, type Document } from 'yaml';
import { equal } from '$lib/base/json';
import type { World } from '$lib/engine/world/types';
import { parseYaml } from './parse-yaml';
import { readWorldYaml, writeWorldYaml } from './world-yaml';
import { mergeInto } from './merge-into';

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

/** A world as YAML, in the layout and with the comments of the text that it was last written as. */
export function worldText(world: World, source?: string): string {
  const written = source === undefined ? undefined : readWorldYaml(source).value;
  if (source === undefined || !written) return writeWorldYaml(world);
  if (isSame(written, world)) return source;
  for (const prepare of [undefined, spellOutAliases]) {
    const { document } = parseYaml(source);
    prepare?.(document);
    mergeInto(document, written, world);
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

/** An item's comments are found by its id, so the text is brought up to date as an id changes. */
export function textAcrossRename(before: World, after: World, source?: string): string | undefined {
  return source?.includes('#') ? worldText(after, worldText(before, source)) : source;
}
