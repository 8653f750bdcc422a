/** Stands where an id of the cast can, for whoever answers when none of them does. */
export const NARRATOR = 'narrator';
