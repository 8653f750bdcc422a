import { Document, isScalar, visit, type Scalar } from 'yaml';
import type { World } from '$lib/engine/world/types';
import { validateWorld, type Validated } from '$lib/engine/world/validate';
import { readYaml, type YamlFile } from './read-yaml';

/** Editors that know this comment complete and check the file. `taleloom spec --schema` prints it. */
export const SCHEMA_COMMENT = ' yaml-language-server: $schema=taleloom.schema.json';

/** `locate` puts lines on problems that are found later, by lint. */
export function readWorldYaml(
  text: string,
): Validated<World> & Pick<YamlFile, 'locate' | 'lineOf'> {
  const { data, problems, locate, lineOf } = readYaml(text);
  if (problems.length) return { problems, locate, lineOf };
  const result = validateWorld(data);
  return result.value
    ? { ...result, locate, lineOf }
    : { problems: locate(result.problems), locate, lineOf };
}

const SHORT_ITEM = 24;
const ALWAYS_PRESENT = ['openings', 'entries', 'variables', 'behaviors'] as const;

/** A block of nothing but blank lines would be read back without its spaces. */
export function quoteIfBlank(_: unknown, scalar: Scalar): void {
  if (typeof scalar.value === 'string' && !scalar.value.trim()) scalar.type = 'QUOTE_DOUBLE';
}

export function writeWorldYaml(world: World): string {
  const document = new Document(world, { aliasDuplicateObjects: false });
  for (const part of ALWAYS_PRESENT) if (!Object.keys(world[part]).length) document.delete(part);
  visit(document, {
    Scalar: quoteIfBlank,
    Seq(_, list) {
      list.flow = list.items.every(
        (item) => isScalar(item) && String(item.value).length <= SHORT_ITEM,
      );
    },
  });
  document.commentBefore = SCHEMA_COMMENT;
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}
