import { goto } from '$app/navigation';
import { fold } from '$lib/base/text';
import { listPersonas } from '$lib/library/personas';
import { listStories } from '$lib/library/stories/stories';
import type { Choice, Command } from '$lib/session/commands/command';
import { listModelChoices } from '$lib/library/connections/narrator';
import { deleteStory } from '$lib/components/bin/delete';
import { readShelf } from '$lib/library/worlds/shelf';
import { newStoryLink, storyLink } from '$lib/components/links';
import type { Play } from '$lib/components/play/play.svelte';

type Pickable<Item> = Choice & { item: Item };

/** A command that takes one of a list, by its id or its label. */
function picking<Item>(
  about: Required<Pick<Command, 'name' | 'help' | 'takes'>>,
  choices: () => Promise<Pickable<Item>[]>,
  use: (item: Item) => Promise<string | undefined>,
): Command {
  return {
    ...about,
    choices,
    async run(typed) {
      const all = await choices();
      const chosen =
        all.find(({ id }) => id === typed) ?? all.find(({ label }) => fold(label) === fold(typed));
      if (chosen) return use(chosen.item);
      throw new Error(
        `There is no ${about.takes} "${typed}". Type /${about.name} and a space to pick from a list.`,
      );
    },
  };
}

const go = (link: string): Promise<undefined> => goto(link).then(() => undefined);

/** The commands that reach beyond the story. Their words are those that Flower Engine's players know. */
export function appCommands(play: Play): Command[] {
  const { session } = play;
  const worlds = async (): Promise<Pickable<string>[]> =>
    (await readShelf()).map(({ id, slug, name, stories: [latest] }) => ({
      id: slug,
      label: name,
      item: latest ? storyLink(latest.id) : newStoryLink(id),
    }));
  const stories = async (): Promise<Pickable<{ id: string; name: string }>[]> => {
    const names = new Map((await readShelf()).map(({ id, name }) => [id, name]));
    return (await listStories())
      .filter(({ worldId }) => names.has(worldId))
      .map((story) => ({
        id: story.id,
        label: `${names.get(story.worldId)}: ${story.name}`,
        item: story,
      }));
  };
  return [
    picking(
      { name: 'model', help: 'Change the model', takes: 'model' },
      async () =>
        (await listModelChoices()).map(({ label, ...choice }) => ({
          id: choice.model,
          label,
          item: choice,
        })),
      (model) => session.change({ model }).then(() => `The narrator is now ${model.model}.`),
    ),
    picking({ name: 'world select', help: 'Play another world', takes: 'world' }, worlds, go),
    picking(
      { name: 'character select', help: 'Play as one of your personas', takes: 'persona' },
      async () =>
        (await listPersonas()).map((persona) => ({
          id: persona.slug ?? persona.id,
          label: persona.name ?? persona.id,
          item: persona,
        })),
      (persona) =>
        session
          .choosePersona(persona.id, persona)
          .then(() => `You are now ${persona.name ?? persona.id}.`),
    ),
    {
      name: 'session new',
      help: 'Start a new story in this world',
      run: () => go(newStoryLink(play.story.worldId)),
    },
    picking(
      { name: 'session continue', help: 'Open another story', takes: 'story' },
      stories,
      ({ id }) => go(storyLink(id)),
    ),
    picking(
      { name: 'session delete', help: 'Move a story to the bin', takes: 'story' },
      stories,
      async (story) => {
        if (story.id === play.story.id) await goto('#/');
        await deleteStory(story);
        return undefined;
      },
    ),
    {
      name: 'cancel',
      help: 'Stop the reply',
      run: async () => {
        if (!play.live) return 'No reply is being written.';
        play.stop();
        return undefined;
      },
    },
    {
      name: 'help',
      help: 'List the commands',
      run: async () => {
        play.draft = '/';
        return 'Pick a command from the list. Tab completes it, and // sends a slash.';
      },
    },
  ];
}
