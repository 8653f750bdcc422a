import { hasRows, isRecord } from '../state/fields';
import type { AddOn, IdClash } from '../world/joined';
import type { Variable, World } from '../world/types';

/** What must agree for two variables to be one. */
const sortOf = (variable: Variable): string =>
  JSON.stringify([
    variable.type,
    variable.type === 'json' && Array.isArray(variable.start ?? []),
    (hasRows(variable) || isRecord(variable)) &&
      Object.keys(variable.rows ?? variable.fields ?? {}).sort(),
  ]);

type Named = Pick<IdClash, 'kind' | 'id'> & { sort?: string };

const namedIn = ({ variables, actions = [], cast = [] }: World): Named[] => [
  ...Object.entries(variables).map(([id, it]): Named => ({
    kind: 'variable',
    id,
    sort: sortOf(it),
  })),
  ...actions.map(({ id }): Named => ({ kind: 'action', id })),
  ...cast.map(({ id }): Named => ({ kind: 'member', id })),
];

/** The ids that are named across worlds, each with the first world to have it. */
export class TakenIds {
  private readonly taken = new Map<string, { holder: string; sort?: string }>();

  add(world: World, holder: string): void {
    for (const { kind, id, sort } of namedIn(world))
      if (!this.taken.has(`${kind}:${id}`)) this.taken.set(`${kind}:${id}`, { holder, sort });
  }

  /** Those that `share` does not settle. */
  clashesOf(world: World, share: string[] = []): IdClash[] {
    return namedIn(world).flatMap(({ kind, id, sort }) => {
      const there = this.taken.get(`${kind}:${id}`);
      const canShare = there?.sort === sort;
      if (!there || (canShare && share.includes(id))) return [];
      return { kind, id, holder: there.holder, canShare };
    });
  }
}

const NOUNS = { variable: 'a variable', action: 'an action', member: 'a character' };

export const describeClash = ({ kind, id, holder, canShare }: IdClash): string =>
  `${holder} already has ${NOUNS[kind]} “${id}”${canShare ? '' : ', which holds another sort of value'}.`;

/** Why an add-on that is switched on has not joined, for a creator. */
export function whyHeld({ name, use, standing, clashes }: AddOn): string | undefined {
  if (standing === 'missing') return `The add-on ${name} is not here, so it brings nothing.`;
  if (standing !== 'clashing') return undefined;
  const ids = [...new Set([...(use.share ?? []), ...clashes.map(({ id }) => id)])];
  const way = clashes.every(({ canShare }) => canShare)
    ? `Rename one, or let one serve both with share: [${ids.join(', ')}].`
    : 'Rename one of them.';
  return `${name} cannot join. ${clashes.map(describeClash).join(' ')} ${way}`;
}
