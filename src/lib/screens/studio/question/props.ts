import type { Question, World } from '$lib/engine/world/types';

export type QuestionOf<Type extends Question['type']> = Extract<Question, { type: Type }>;

/** What the form of one type of question takes. */
export interface QuestionProps<Type extends Question['type']> {
  world: World;
  item: QuestionOf<Type>;
  change: (changes: Partial<QuestionOf<Type>>) => void;
}
