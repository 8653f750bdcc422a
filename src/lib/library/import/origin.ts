import { digest } from '$lib/base/digest';
import type { World } from '$lib/engine/world/types';
import { toFields } from '../merge/fields';
import { mergeShapeOf } from '../merge/shapes';

/** A digest of each of a world's parts. */
export const originOf = (world: World): Record<string, string> =>
  Object.fromEntries(
    [...toFields({ world }, mergeShapeOf('worlds'))].map(([field, value]) => [
      field,
      digest(value),
    ]),
  );
