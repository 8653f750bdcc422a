import type { InnerRef } from '$lib/authoring/references/reading';

/** A variable or an action, or something declared inside one. */
export type InnerPlace = Required<InnerRef>;
