export const worldLink = (id: string): string => `#/world/${encodeURIComponent(id)}`;
export const newStoryLink = (worldId: string): string => `${worldLink(worldId)}?play`;
export const storyLink = (id: string): string => `#/play/${encodeURIComponent(id)}`;
export const studioLink = (worldId?: string): string =>
  worldId ? `#/studio/${encodeURIComponent(worldId)}` : '#/studio';
export const helpLink = (page?: string, section?: string): string =>
  ['#/help', page, section].filter(Boolean).join('/');

/** What the addresses of the app's own files start with. */
export const appFolder = (): string => new URL('.', document.baseURI).href;
