// The list of every field, written out from the schema so that it cannot drift.
import { worldJsonSchema, type JsonSchema } from './json-schema';

interface Field {
  key: string;
  schema: JsonSchema;
  line: string;
}

const TYPE_WORDS: Record<string, string> = {
  string: 'text',
  integer: 'whole number',
  boolean: 'true or false',
};

const asSchema = (value: unknown): JsonSchema | undefined =>
  typeof value === 'object' && value ? (value as JsonSchema) : undefined;

const ROOT = worldJsonSchema();

/** What can hold itself, as an effect or a field can, is a reference to a definition. */
function definitionOf(schema: JsonSchema): JsonSchema | undefined {
  const name = (schema.allOf?.[0] ?? schema).$ref?.split('/').at(-1);
  const found = asSchema((ROOT.definitions as Record<string, unknown>)[name ?? '']);
  return found && (found.anyOf ?? [found]).every(({ properties }) => properties)
    ? found
    : undefined;
}

function rangeOf({ minimum, maximum }: JsonSchema): string {
  if (minimum === undefined) return '';
  const hasTop = maximum !== undefined && maximum < Number.MAX_SAFE_INTEGER;
  return hasTop ? ` ${minimum} to ${maximum}` : ` from ${minimum}`;
}

function typeOf(schema: JsonSchema): string {
  const allowed = schema.enum ?? (schema.const === undefined ? undefined : [schema.const]);
  if (allowed) return allowed.map((value) => `\`${value}\``).join(' | ');
  if (schema.anyOf) return [...new Set(schema.anyOf.map(typeOf))].join(' or ');
  if (schema.properties || definitionOf(schema)) return 'fields';
  const [item, value] = [schema.items, schema.additionalProperties].map(asSchema);
  if (item) return `list of ${typeOf(item)}`;
  if (value) return `map to ${typeOf(value)}`;
  const types = [schema.type ?? 'any value'].flat();
  return types.map((type) => TYPE_WORDS[type] ?? type).join(' or ') + rangeOf(schema);
}

function fieldsOf({ properties = {}, required = [] }: JsonSchema): Field[] {
  return Object.entries(properties).map(([key, value]) => {
    const schema = asSchema(value) ?? {};
    const type = typeOf(schema) + (required.includes(key) ? ', required' : '');
    const meaning = schema.description ? `: ${schema.description}` : '';
    return { key, schema, line: `\`${key}\` (${type})${meaning}` };
  });
}

function linesFor(forms: Field[][]): string[] {
  const isShared = ({ line }: Field): boolean =>
    forms.every((form) => form.some((field) => field.line === line));
  return [
    ...(forms[0] ?? []).filter(isShared).map(({ line }) => `- ${line}`),
    ...forms.flatMap((form) =>
      form
        .filter((field) => !isShared(field))
        .map(({ line }, i) => (i ? `  - ${line}` : `- **Form** ${line}`)),
    ),
  ];
}

function sectionsAt(path: string, written: JsonSchema, above: string[] = []): string[] {
  const schema = definitionOf(written) ?? written;
  const [item, value] = [schema.items, schema.additionalProperties].map(asSchema);
  if (item) return sectionsAt(`${path}[]`, item, above);
  if (value) return sectionsAt(`${path}.ID`, value, above);
  // `extra` is on most items, is explained once, and is never written by hand.
  const forms = (schema.anyOf ?? [schema])
    .filter(({ properties }) => properties)
    .map((form) => fieldsOf(form).filter(({ key }) => key !== 'extra' || !path));
  const lines = forms.flat().map(({ line }) => line);
  const isRepeated = schema !== written && lines.every((line) => above.includes(line));
  if (!forms.length || isRepeated) return [];
  const nested = forms
    .flat()
    .flatMap((field) =>
      sectionsAt(path ? `${path}.${field.key}` : field.key, field.schema, [...above, ...lines]),
    );
  const heading = path ? `\`${path}\`` : 'The top level';
  return [`### ${heading}\n\n${linesFor(forms).join('\n')}`, ...new Set(nested)];
}

export function fieldReference(): string {
  return [
    '## Every field',
    'No other key exists. A field is optional unless it says required. Where there are several forms, an item takes exactly one, with the fields listed under it.',
    ...sectionsAt('', ROOT),
  ].join('\n\n');
}
