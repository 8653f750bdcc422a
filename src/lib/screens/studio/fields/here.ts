import { getContext, setContext } from 'svelte';
import type { WorldDraft } from '../draft/draft.svelte';
import type { LocalNames } from './terms';

/** Where a field stands in Studio. */
export interface Here {
  readonly draft: WorldDraft;
  /** Text left unfinished in a field is kept under this. */
  readonly place: string;
  readonly locals: LocalNames;
}

const HERE = Symbol();

/** These three are called while a component is being made. */
export const whereAmI = (): Here => getContext(HERE);

export function setDraft(draft: WorldDraft): void {
  setContext<Here>(HERE, { draft, place: '', locals: {} });
}

/** Names a part of a form within the part around it, and what expressions can read there. */
export function setPlace(
  name: () => string | undefined,
  locals?: () => LocalNames | undefined,
): void {
  const outer = whereAmI();
  setContext<Here>(HERE, {
    draft: outer.draft,
    get place() {
      return name() === undefined ? outer.place : `${outer.place}/${name()}`;
    },
    get locals() {
      return { ...outer.locals, ...locals?.() };
    },
  });
}
