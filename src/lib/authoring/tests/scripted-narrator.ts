import { memo } from '$lib/base/memo';
import type { Script, ScriptStep } from '$lib/engine/world/types';
import type { Model } from '$lib/models/model';
import { scriptedModel } from '$lib/models/scripted';
import type { Narrator, Tracker } from '$lib/session/turn/narrator';

type TurnStep = Extract<ScriptStep, { say: string } | { regenerate: string }>;

const tracksAnywhere = memo(({ steps }: Script) => steps.some((step) => 'tracked' in step));

/** Who answers a step. What it scripts stands, and `live` answers the rest of a `say` that has no reply. */
export function narratorOf(script: Script, step: TurnStep, live?: Narrator): Narrator | undefined {
  const { tracked, retold, closing } = step;
  const reply = 'say' in step ? step.reply : step.regenerate;
  const saying = (text: string | undefined): Model | undefined =>
    text === undefined ? undefined : scriptedModel(text, script.context);
  const also = ('say' in step && step.also) || [];
  const models = [reply, ...also.map((each) => each.reply)].map(
    (text) => saying(text) ?? live?.model,
  );
  const [first] = models;
  if (!first || models.includes(undefined)) return undefined;
  // Each speaker's call is answered by the next of them.
  const stream: Model['stream'] = (request) => (models.shift() ?? first).stream(request);
  const model = also.length ? { ...first, stream } : first;
  const rest = reply === undefined ? live : undefined;
  const scriptsTracking = tracked ?? (!rest && tracksAnywhere(script));
  const track: Tracker = async () => ({
    tracking: tracked ? { values: tracked } : { failed: 'The script gave no answer.' },
  });
  return {
    model,
    referee: rest?.referee,
    track: scriptsTracking ? track : rest?.track,
    reteller: saying(retold) ?? rest?.reteller,
    closer: saying(closing) ?? rest?.closer,
  };
}
