import type { Model } from '$lib/models/model';
import type { Narrator } from './narrator';
import { modelReferee } from './referee';
import { modelTracker } from './tracking';

/** A real model in every part. The referee and the tracker are background jobs. */
export function liveNarrator(model: Model, background = model, isTracking = true): Narrator {
  return {
    model,
    referee: modelReferee(background),
    reteller: model,
    closer: model,
    ...(isTracking && { track: modelTracker(background) }),
  };
}
