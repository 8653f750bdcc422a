import { db } from './database';

export async function binWorld(id: string): Promise<void> {
  await db.worldCards.update(id, { deletedAt: Date.now() });
}

export async function binStory(id: string): Promise<void> {
  await db.stories.update(id, { deletedAt: Date.now() });
}

export async function restoreWorld(id: string): Promise<void> {
  await db.worldCards.update(id, { deletedAt: undefined });
}

export async function restoreStory(id: string): Promise<void> {
  await db.stories.update(id, { deletedAt: undefined });
}
