import type { ModelChoice, Story } from '$lib/engine/story/story';
import type { Model } from '$lib/models/model';
import { ModelError } from '$lib/models/model-error';
import type { Connection } from '$lib/storage/connection-records';
import { listConnections } from './connections';
import type { Narrator } from '$lib/session/turn/narrator';
import { liveNarrator } from '$lib/session/turn/live-narrator';
import { factsOf, openModel } from './open-model';

type Played = Pick<Story, 'model' | 'tracking'>;

/** A story whose connection was removed gets none: its text goes nowhere that it was not sent. */
function choiceAmong(connections: Connection[], story: Played): ModelChoice | undefined {
  const last = connections.find(({ model }) => model);
  return story.model ?? (last && { connection: last.id, model: last.model });
}

export async function modelChoiceFor(story: Played): Promise<ModelChoice | undefined> {
  return choiceAmong(await listConnections(), story);
}

/** Stands in for a background model whose key is forgotten, so that no other does its work unasked. */
function keyless({ name }: Connection, { promptBudget }: Model, id: string): Model {
  return {
    id,
    promptBudget,
    stream() {
      throw new ModelError(
        'key',
        `${name} does this story’s background jobs, and needs its key. Paste it under Settings → Connections.`,
      );
    },
  };
}

/** A story's own model, and the one for its background jobs. Every send waits for this. */
export async function modelsFor(
  story: Played,
): Promise<{ choice: ModelChoice; model: Model; background: Model } | undefined> {
  const connections = await listConnections();
  const connectionOf = (choice?: ModelChoice): Connection | undefined =>
    connections.find(({ id }) => id === choice?.connection);
  const choice = choiceAmong(connections, story);
  const own = connectionOf(choice);
  const model = choice && own && (await openModel(own, choice.model));
  if (!model) return undefined;
  const other = connectionOf(own.background);
  if (!other || !own.background) return { choice, model, background: model };
  const id = own.background.model;
  return { choice, model, background: (await openModel(other, id)) ?? keyless(other, model, id) };
}

/** Undefined when the player has to connect a model, or give its key again. */
export async function narratorFor(story: Played): Promise<Narrator | undefined> {
  const models = await modelsFor(story);
  if (!models) return undefined;
  const { choice, model, background } = models;
  return { ...liveNarrator(model, background, story.tracking !== false), choice };
}

function choicesOf(connection: Connection): (ModelChoice & { label: string })[] {
  const ids = new Set([connection.model, ...(connection.models ?? []).map(({ id }) => id)]);
  return [...ids].filter(Boolean).map((model) => ({
    connection: connection.id,
    model,
    label: `${factsOf(connection, model).name || model} · ${connection.name}`,
  }));
}

/** Every model that the player has picked, the one last used first. */
export async function listModelChoices(): Promise<(ModelChoice & { label: string })[]> {
  return (await listConnections()).flatMap(choicesOf);
}
