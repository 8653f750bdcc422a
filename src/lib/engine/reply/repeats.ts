// A model that continues a reply often writes again the directives that it had already written.
import { equal } from '$lib/base/json';
import type { Directive } from '../state/operation';

const isSame = (a: Directive, b: Directive): boolean =>
  equal([a.op, a.variable, a.path, a.value], [b.op, b.variable, b.path, b.value]);

/** The added directives, as written, that repeat earlier ones. Each earlier one answers for one. */
export function repeatsAmong(added: Directive[], earlier: Directive[]): string[] {
  const left = [...earlier];
  return added.flatMap((directive) => {
    const at = left.findIndex((other) => isSame(directive, other));
    if (at < 0) return [];
    left.splice(at, 1);
    return directive.text;
  });
}

export function withoutRepeats(directives: Directive[], repeats: string[] = []): Directive[] {
  const kept = [...directives];
  for (const text of repeats) {
    const at = kept.findLastIndex(
      (directive, i) =>
        directive.text === text && kept.findIndex((other) => isSame(directive, other)) < i,
    );
    if (at >= 0) kept.splice(at, 1);
  }
  return kept;
}
