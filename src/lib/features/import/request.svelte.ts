import type { PickedFile } from '$lib/formats/picked-file';

/** The files being imported. `ImportAnywhere` shows the dialog while there are some. */
export const importing = new (class {
  files = $state.raw<Promise<PickedFile[]> | PickedFile[]>();
})();
