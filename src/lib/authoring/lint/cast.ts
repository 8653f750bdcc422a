import { fold } from '$lib/base/text';
import { NARRATOR } from '$lib/engine/state/cast';
import type { World } from '$lib/engine/world/types';
import { partsOfKind } from '../parts/parts';
import { fieldOf, fixSetting, problem, type LintProblem } from './finding';

function memberProblems(world: World): LintProblem[] {
  const answering = new Map<string, string>();
  return partsOfKind(world, 'member').flatMap((part) => {
    const { id, name, aliases = [] } = part.data;
    const found: LintProblem[] = [];
    if (id === NARRATOR) {
      const message = `"${NARRATOR}" stands for whoever answers when none of the cast does. Give this member another id.`;
      found.push(problem('duplicate-id', fieldOf(part, 'id'), message));
    }
    for (const [i, called] of [name, ...aliases].entries()) {
      const other = answering.get(fold(called)) ?? id;
      answering.set(fold(called), other);
      if (other === id) continue;
      const message = `The member "${other}" also answers to "${called}", so this one is never addressed by it.`;
      found.push(
        problem(
          'shared-name',
          i ? fieldOf(part, 'aliases', i - 1) : fieldOf(part, 'name'),
          message,
        ),
      );
    }
    return found;
  });
}

function keptFromAll(world: World): LintProblem[] {
  return [...partsOfKind(world, 'entry'), ...partsOfKind(world, 'variable')]
    .filter(({ data }) => data.knownTo?.length === 0)
    .map((part) => {
      const place = fieldOf(part, 'knownTo');
      const message =
        'It is kept to no one, so it is never sent. Name the narrator or some of the cast.';
      return problem(
        'never-sent',
        place,
        message,
        fixSetting('Let all know it', place.path, undefined),
      );
    });
}

export const castProblems = (world: World): LintProblem[] => [
  ...memberProblems(world),
  ...keptFromAll(world),
];
