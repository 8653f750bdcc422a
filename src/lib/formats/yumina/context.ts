import { own } from '$lib/base/json';
import type { Variable } from '$lib/engine/world/types';
import type { Loose } from '../common/loose';
import type { Report } from '../common/report';

export const YUMINA = 'yumina';
/** Yumina's id for the worldbook of things that are set aside. */
export const UNPLACED = 'unplaced';

/** What reading one part of a Yumina world needs to know about the others. */
export interface Context {
  report: Report;
  variables: Record<string, Variable>;
  /** Variable ids by display name. */
  named: Map<string, string>;
  groupIds: Set<string>;
}

export function groupOf(item: Loose, { groupIds }: Context): string | undefined {
  const id = item.word('worldbookId');
  if (id === UNPLACED) groupIds.add(UNPLACED);
  return id && groupIds.has(id) ? id : undefined;
}

export const dotted = (path: string): string => path.replace(/\[(\d+)\]/g, '.$1');

/** An id, a display name or a path from either, as a path from an id. */
export function resolvePath(path: string, { variables, named }: Context): string {
  if (own(variables, path)) return path;
  const [root = '', ...inner] = dotted(path).split('.');
  const id = own(variables, root) ? root : (named.get(root) ?? root);
  return named.get(path) ?? [id, ...inner].join('.');
}

/** Media on Yumina's server is not in the file, so the report names it. */
export function noteHosted(media: string | undefined, name: string, report: Report): void {
  if (media && /^(@asset:|\/cdn\/|[\da-f]{8}-[\da-f-]{27}$)/i.test(media)) {
    report.drop('Media hosted by Yumina, which the file does not hold', name);
  }
}
