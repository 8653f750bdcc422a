// A small SillyTavern data folder, laid out as version 1.19 keeps one.
import { cardOf, picture, pngWith } from './files';

export const SECRET = 'sk-SECRET';

export const bookOf = (...texts: string[]) => ({
  entries: Object.fromEntries(
    texts.map((content, uid) => [uid, { uid, key: ['fog'], comment: `Entry ${uid}`, content }]),
  ),
});

/** Messages by turns, the character's first. */
export const chatOf = (name: string, messages: string[], metadata = {}) =>
  [
    { user_name: 'unused', character_name: 'unused', chat_metadata: metadata },
    ...messages.map((mes, i) => ({ name: i % 2 ? 'Kai' : name, is_user: i % 2 === 1, mes })),
  ]
    .map((line) => JSON.stringify(line))
    .join('\n');

const stale = { entries: [{ keys: ['fog'], content: 'STALE' }] };
const card = (name: string, more = {}) =>
  pngWith({ chara: cardOf({ name, description: `${name} is here.`, ...more }) });

export const tavernFolder = (): Record<string, unknown> => ({
  'secrets.json': { api_key_openai: SECRET },
  'backups/settings_default-user_1.json': { proxy_password: SECRET },
  'themes/Dark.json': { main_text_color: 'white' },
  'content.log': 'presets/textgen/Neutral.json\npresets/openai/Default.json',
  'settings.json': {
    main_api: 'openai',
    oai_settings: { proxy_password: SECRET },
    world_info_settings: {
      world_info: {
        globalSelect: ['Weather'],
        charLore: [{ name: 'Bo', extraBooks: ['Harbour'] }],
      },
    },
    power_user: {
      personas: { 'kai.png': 'Kai', 'kai2.png': 'Kai' },
      persona_descriptions: {
        'kai.png': { description: 'A sailor.' },
        'kai2.png': { description: 'A smuggler.' },
      },
    },
    tags: [{ id: '7', name: 'Sea, salt' }],
    tag_map: { 'Ada.png': ['7'] },
  },
  'User Avatars/kai.png': picture(3),
  'worlds/Harbour.json': bookOf('HARBOUR'),
  'worlds/Weather.json': bookOf('WEATHER'),
  'worlds/That night.json': bookOf('NIGHT'),
  'characters/Ada.png': card('Ada', {
    extensions: { world: 'Harbour', fav: true },
    character_book: stale,
  }),
  'characters/Ada/joy.png': picture(4),
  'characters/Bo.png': card('Bo'),
  'characters/Bo1.png': card('Bo', { description: 'Another Bo.', first_mes: 'Ahoy.' }),
  'chats/Ada/Night.jsonl': chatOf('Ada', ['Hello.', 'I knock.', 'It opens.'], {
    persona: 'kai2.png',
    world_info: 'That night',
  }),
  'chats/Bo1/Dawn.jsonl': chatOf('Bo', ['Ahoy.']),
  'chats/Gone/One.jsonl': chatOf('Gone', ['Once.']),
  'chats/Gone/Two.jsonl': chatOf('Gone', ['Twice.']),
  'groups/17.json': { id: '17', name: 'Crew', members: ['Ada.png', 'Bo.png'], chats: ['Aboard'] },
  'group chats/Aboard.jsonl': `${chatOf('Ada', ['All aboard.', 'Aye.'])}\n{"name":"Bo","mes":"Cast off."}`,
  'OpenAI Settings/Default.json': {
    proxy_password: SECRET,
    temperature: 0.7,
    prompts: [{ identifier: 'main', name: 'Main', content: 'Be brief.' }],
    prompt_order: [],
  },
  'TextGen Settings/Neutral.json': { temp: 1, rep_pen: 1 },
});

export const under = (root: string, files: Record<string, unknown>) =>
  Object.fromEntries(Object.entries(files).map(([path, content]) => [root + path, content]));
