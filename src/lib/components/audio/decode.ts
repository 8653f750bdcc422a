import type { Track } from '$lib/engine/world/types';
import { loadMedia, reportMedia } from '../media/load-media';

/** Decoded sound is about 23 MB a minute, so only short tracks are kept for their next use. */
const KEPT_SECONDS = 20;

export class TrackLoader {
  private readonly kept = new Map<string, Promise<AudioBuffer | undefined>>();

  constructor(
    private readonly context: BaseAudioContext,
    private readonly worldId: string,
  ) {}

  load({ file }: Track): Promise<AudioBuffer | undefined> {
    const buffer = this.kept.get(file) ?? this.decode(file);
    this.kept.set(file, buffer);
    return buffer;
  }

  forget(): void {
    this.kept.clear();
  }

  private async decode(file: string): Promise<AudioBuffer | undefined> {
    const blob = await loadMedia(this.worldId, file);
    const buffer =
      blob &&
      (await this.context
        .decodeAudioData(await blob.arrayBuffer())
        .catch(() => void reportMedia(this.worldId, file, 'undecodable')));
    if (buffer && buffer.duration > KEPT_SECONDS) this.kept.delete(file);
    return buffer;
  }
}
