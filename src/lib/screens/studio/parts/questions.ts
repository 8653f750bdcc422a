import type { Field, Question, World } from '$lib/engine/world/types';
import { worldTerms } from '../fields/terms';

interface QuestionType<Type extends Question['type']> {
  words: string;
  about: string;
  blank: (world: World) => Omit<Extract<Question, { type: Type }>, 'id'>;
}

/** The first variable or field that fits, and that no question asks about yet if there is one. */
function firstFree(world: World, fits: (field: Field) => unknown): string | undefined {
  const paths = worldTerms(world).flatMap(({ field, target = '' }) =>
    !field.formula && fits(field) ? target : [],
  );
  const asked = world.questions?.flatMap((each) =>
    'variables' in each ? each.variables : each.variable,
  );
  return paths.find((path) => !asked?.includes(path)) ?? paths[0];
}

function firstNumbers(world: World): string[] {
  const path =
    firstFree(world, ({ fields }) => fields) ?? firstFree(world, ({ type }) => type === 'number');
  return path ? [path] : [];
}

function firstChoice(world: World): { variable: string } | { options: string[] } {
  const variable = firstFree(world, ({ type, options }) => type === 'string' && options?.length);
  return variable ? { variable } : { options: [] };
}

export const QUESTION_TYPES: { [Type in Question['type']]: QuestionType<Type> } = {
  text: {
    words: 'Typed words',
    about: 'A name, a motto',
    blank: (world) => ({
      type: 'text',
      variable: firstFree(world, ({ type, options }) => type === 'string' && !options) ?? '',
    }),
  },
  choice: {
    words: 'A choice',
    about: 'A class, a home town',
    blank: (world) => ({ type: 'choice', ...firstChoice(world) }),
  },
  points: {
    words: 'Points to spend',
    about: 'Ten among four skills',
    blank: (world) => ({ type: 'points', variables: firstNumbers(world), budget: '5' }),
  },
  roll: {
    words: 'Rolled numbers',
    about: '3d6 for each',
    blank: (world) => ({ type: 'roll', variables: firstNumbers(world), roll: '3d6' }),
  },
};
