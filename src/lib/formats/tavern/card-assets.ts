import { own, type JsonTable } from '$lib/base/json';
import { slug } from '$lib/base/text';
import type { Background, Picture, Portrait, World } from '$lib/engine/world/types';
import { fromBase64 } from '../containers/bytes';
import { Ids } from '../common/ids';
import type { Assets, ImportedWorld } from '../items/imported';
import type { Carrier } from '../items/source';
import { compact, unlessEmpty, type Loose } from '../common/loose';
import type { Report } from '../common/report';

interface CardMedia {
  assets: Assets;
  parts: Pick<World, 'cover' | 'backgrounds' | 'portraits' | 'pictures'>;
  /** Items of `assets` that the world does not show, kept for export. */
  unused: JsonTable[];
}

const COVER = 'assets/cover.png';
export const HOSTED = 'Hosted media, which is not in the file';

function bytesAt(uri: string, { files = {} }: Carrier): Uint8Array | undefined {
  const path = /^(?:embedd?ed:\/\/|__asset:)(.+)/.exec(uri)?.[1];
  if (path) return own(files, path);
  const data = /^data:[^,]*;base64,/.exec(uri)?.[0];
  try {
    return data ? fromBase64(uri.slice(data.length)) : undefined;
  } catch {
    return undefined;
  }
}

/** A card's picture is its character's face. */
export const cardPortrait = (
  name: string,
  file: string,
  faces: [string, string][] = [],
): Portrait => ({
  id: slug(name) || 'portrait',
  name,
  file,
  ...(faces.length > 0 && { faces: Object.fromEntries(faces) }),
});

/** A V3 card's `assets` as the world's cover, backgrounds, portrait and pictures. */
export function readCardMedia(
  items: Loose[],
  character: string,
  carrier: Carrier,
  report: Report,
): CardMedia {
  const assets: Assets = carrier.picture ? { [COVER]: carrier.picture } : {};
  let cover = carrier.picture && COVER;
  const [backgrounds, pictures, unused]: [Background[], Picture[], JsonTable[]] = [[], [], []];
  const faces: [string, string][] = [];
  const ids = new Ids(['cover']);
  for (const item of items) {
    const [type, uri] = [item.word('type'), item.word('uri') ?? ''];
    const name = item.word('name') ?? type ?? 'picture';
    if (uri.startsWith('ccdefault:')) continue;
    const bytes = bytesAt(uri, carrier);
    if (!bytes || type === 'user_icon') {
      unused.push(item.data);
      if (bytes) report.drop('Pictures of the player', name);
      else if (/^https?:/i.test(uri)) report.drop(HOSTED, name);
      else report.drop('Media that the card names but does not hold', name);
      continue;
    }
    const id = ids.claim(slug(name) || 'picture');
    const file = `assets/${id}.${slug(item.word('ext') ?? '') || 'png'}`;
    assets[file] = bytes;
    if (type === 'icon' && (name === 'main' || !cover)) cover = file;
    else if (type === 'emotion') faces.push([name, file]);
    else if (type !== 'background') pictures.push({ id, name, file });
    else backgrounds.push(compact({ id, name, file, default: name === 'main' || undefined }));
  }
  const face = cover ?? faces[0]?.[1];
  const parts = {
    cover,
    backgrounds: unlessEmpty(backgrounds),
    portraits: face ? [cardPortrait(character, face, faces)] : undefined,
    pictures: unlessEmpty(pictures),
  };
  return { assets, parts, unused };
}

/** A world that came in a picture has it as its cover. */
export function withCover(imported: ImportedWorld, { picture }: Carrier = {}): ImportedWorld {
  if (!picture) return imported;
  return { ...imported, world: { ...imported.world, cover: COVER }, assets: { [COVER]: picture } };
}
