import type { ModelChoice, Story } from '$lib/engine/story/story';
import type { Model } from '$lib/models/model';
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

export async function choiceFor(story: Played): Promise<ModelChoice | undefined> {
  return choiceAmong(await listConnections(), story);
}

/** A story's own model, and the cheaper one that its connection names. Every send waits for this. */
async function modelsFor(story: Played): Promise<(Model | undefined)[]> {
  const connections = await listConnections();
  const connectionOf = (choice?: ModelChoice): Connection | undefined =>
    connections.find(({ id }) => id === choice?.connection);
  const own = choiceAmong(connections, story);
  return Promise.all(
    [own, connectionOf(own)?.background].map((choice) => {
      const connection = connectionOf(choice);
      return choice && connection && openModel(connection, choice.model);
    }),
  );
}

/** For tracking and summaries: the cheaper model that the connection names, or the story's own. */
export async function backgroundModelFor(story: Played): Promise<Model | undefined> {
  const [model, background] = await modelsFor(story);
  return background ?? model;
}

/** Undefined when the player has to connect a model, or give its key again. */
export async function narratorFor(story: Played): Promise<Narrator | undefined> {
  const [model, background] = await modelsFor(story);
  if (!model) return undefined;
  return liveNarrator(model, background, story.tracking !== false);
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
