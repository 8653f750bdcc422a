import type { PersonaRecord } from '$lib/storage/records';
import { chooseOpening, openingIndex } from '$lib/session/verbs/open';
import type { StoryRunner } from '$lib/session/core/open-story';

export async function choosePersona(
  runner: StoryRunner,
  persona: PersonaRecord | undefined,
): Promise<void> {
  runner.persona = persona;
  await runner.update({ personaId: persona?.id });
  // Before the first move, the opening can still greet the player by the new name.
  if (runner.path.length === 1 && !runner.head?.edited)
    await chooseOpening(runner, openingIndex(runner));
}
