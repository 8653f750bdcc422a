import { Document, isScalar, visit, type Scalar } from 'yaml';
import type { World } from '$lib/engine/world/types';
import { validateWorld, type Validated } from '$lib/engine/world/validate';
import { CUT_BY_COMMENT, readYaml, type YamlFile } from './read-yaml';
import type { Problem } from '$lib/engine/world/problem';

/** Editors that know this comment complete and check the file. `taleloom spec --schema` prints it. */
export const SCHEMA_COMMENT = ' yaml-language-server: $schema=taleloom.schema.json';

type WorldYaml = Validated<World> &
  Pick<YamlFile, 'locate' | 'lineOf'> & {
    /** Lines that are valid, but may not say what their writer meant. */
    warnings: Problem[];
  };

/** `locate` puts lines on problems that are found later, by lint. */
export function readWorldYaml(text: string): WorldYaml {
  const { data, problems, cutLines, locate, lineOf } = readYaml(text);
  const warnings = cutLines.map((line): Problem => {
    return { level: 'warning', where: `line ${line}`, message: `${CUT_BY_COMMENT}.` };
  });
  const file = { warnings, locate, lineOf };
  if (problems.length) return { problems, ...file };
  const result = validateWorld(data);
  return result.value ? { ...result, ...file } : { problems: locate(result.problems), ...file };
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
