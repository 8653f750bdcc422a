// A card is a world of one character. Beside others, it is a member of the cast.
import { HOST, NARRATOR } from '../state/cast';
import { characterName } from '../state/player';
import type { Entry, Member, World } from '../world/types';

/** The entries that say who a card's character is. */
const LOOKS = ['description', 'personality'];
const NOTE = 'character-note';

const isLook = ({ id, name, text, extra, order, ...options }: Entry): boolean =>
  LOOKS.includes(id) && !Object.keys(options).length && !text.includes('<%');

/** They tell a model how to speak as the character, so no other speaker gets them. */
const isManner = ({ id, section = 'lore', keys }: Entry): boolean =>
  id === NOTE || (section !== 'lore' && !keys?.length);

/** What a card's book says of its character, or says always, may be a secret of theirs. */
const isPersonal = ({ keys, text }: Entry): boolean => !keys?.length || /\{\{char\}\}/i.test(text);

/** The same world with its character as its cast. */
export function withOwnCast(card: World, id: string): World {
  const { narrator = '', ...settings } = card.settings ?? {};
  const name = characterName(card);
  const knownTo = [id];
  const looks = card.entries.filter(isLook);
  const member: Member = {
    id,
    name,
    text: looks.map(({ text }) => text).join('\n\n'),
    picture: card.portraits?.find((it) => it.name === name)?.file ?? card.cover,
  };
  const brief = narrator.replace(/\{\{original\}\}/gi, '').trim();
  const entries = card.entries.map((entry) => {
    // Macros and keys can still read an entry that is off.
    if (looks.includes(entry)) return { ...entry, enabled: false };
    if (isManner(entry)) return { knownTo, ...entry };
    return id !== HOST && isPersonal(entry) ? { knownTo: [id, NARRATOR], ...entry } : entry;
  });
  if (brief)
    entries.push({ id: `${id}:role`, name: `Playing ${name}`, text: brief, order: -1e6, knownTo });
  const portraits = card.portraits?.filter(
    (it) => id === HOST || it.name !== name || it.faces !== undefined,
  );
  return { ...card, settings, entries, portraits, cast: [member] };
}
