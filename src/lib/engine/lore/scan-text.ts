import { describePersona } from '../macros/built-in';
import { characterName, playerName, withCastNames } from '../state/player';
import type { Step } from '../step/step';
import { answersSoFar, latestTurns } from '../story/messages';
import type { Entry } from '../world/types';
import { entryIndex } from './entry-index';
import { Haystack } from './keys';

/** Starts each message, so that a pattern can tell where one speaker ends, as in SillyTavern. */
const MESSAGE_MARK = '\u0001';

/** The texts that one prompt seeks keys in, each prepared once. */
export class ScanText {
  private readonly prepared = new Map<string, Haystack>();

  constructor(private readonly step: Step) {}

  private once(key: string, text: () => string): Haystack {
    const haystack = this.prepared.get(key) ?? new Haystack(text());
    this.prepared.set(key, haystack);
    return haystack;
  }

  story(depth: number, isNamed = false): Haystack {
    const { scene, world } = this.step;
    const names = { user: playerName(scene), assistant: characterName(world), system: '' };
    return this.once(`${depth} ${isNamed}`, () =>
      latestTurns(scene, depth && depth + answersSoFar(scene))
        .map(({ role, content }) =>
          isNamed ? `${MESSAGE_MARK}${names[role]}: ${content}` : content,
        )
        .join('\n'),
    );
  }

  for({ scanDepth, scanNames, scanAlso = [] }: Entry, usualDepth: number): Haystack[] {
    const { scene, world } = this.step;
    const textOf = (id: string): string =>
      id === 'persona'
        ? describePersona(scene.persona)
        : withCastNames(entryIndex(world.entries).byId.get(id)?.text ?? '', scene);
    const others = scanAlso
      .filter((id) => !scene.view?.entries.has(id))
      .map((id) => this.once(`:${id}`, () => textOf(id)));
    return [this.story(scanDepth ?? usualDepth, scanNames), ...others];
  }
}
