import type { LocalFile } from './pick';

/** The files being imported. `ImportAnywhere` shows the dialog while there are some. */
export const importing = new (class {
  files = $state.raw<Promise<LocalFile[]> | LocalFile[]>();
})();
