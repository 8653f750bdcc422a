import type { ModelChoice, Story } from '$lib/engine/story/story';
import type { Model } from '$lib/models/model';
import type { Connection } from '$lib/storage/connection-records';
import { getConnection, listConnections } from '$lib/storage/connections';
import type { Narrator } from '$lib/turn/narrator';
import { modelTracker } from '$lib/turn/tracking';
import { factsOf, openModel } from './open-model';

type Played = Pick<Story, 'model' | 'tracking'>;

/** A story whose connection was removed gets none: its text goes nowhere that it was not sent. */
export async function choiceFor(story: Played): Promise<ModelChoice | undefined> {
  if (story.model) return story.model;
  const last = (await listConnections()).find(({ model }) => model);
  return last && { connection: last.id, model: last.model };
}

async function open(choice: ModelChoice | undefined): Promise<Model | undefined> {
  const connection = choice && (await getConnection(choice.connection));
  return connection && openModel(connection, choice.model);
}

/** For tracking and summaries: the cheaper model that the connection names, or the story's own. */
export async function backgroundModelFor(story: Played): Promise<Model | undefined> {
  const choice = await choiceFor(story);
  const connection = choice && (await getConnection(choice.connection));
  return (await open(connection?.background)) ?? open(choice);
}

/** Undefined when the player has to connect a model, or give its key again. */
export async function narratorFor(story: Played): Promise<Narrator | undefined> {
  const model = await open(await choiceFor(story));
  if (!model) return undefined;
  if (story.tracking === false) return { model };
  return { model, track: modelTracker((await backgroundModelFor(story)) ?? model) };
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
