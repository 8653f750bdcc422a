// What reading a card and writing one agree on.
export const TAVERN = 'tavern';

/** A card is the model's own role, which our narrator basics do not say. */
export const PLAY_THE_CHARACTER =
  '{{original}}\n\nIn this story you play {{char}}. Speak and act as {{char}} would, and narrate whatever else is needed.';

/** The card's fields that become entries, each with its entry's id. */
export const CARD_TEXTS = [
  { id: 'description', name: 'Description', fields: ['description', 'char_persona', 'context'] },
  { id: 'personality', name: 'Personality', fields: ['personality'] },
  { id: 'scenario', name: 'Scenario', fields: ['scenario', 'world_scenario'] },
  {
    id: 'examples',
    name: 'Example dialogue',
    fields: ['mes_example', 'example_dialogue', 'sampleChat'],
    section: 'example',
  },
  {
    id: 'post-instructions',
    name: 'Post instructions',
    fields: ['post_history_instructions'],
    section: 'post',
  },
] as const;

export const BOOK_APART = 'A lorebook in a file of its own, which you can import and add';

export const CHAT_BOOK_APART = 'The chat’s own lorebook, which you can import and add';

export const REWRITES_APART =
  'Its rewrites seem to be missing. Import its regex files and add them to it, to draw';

export const DEPTH_PROMPT = 'character-note';

/** The texts that an entry may seek its keys in besides the story, by the field that asks for each. */
export const SCANNED = {
  match_persona_description: 'persona',
  match_character_description: 'description',
  match_character_personality: 'personality',
  match_character_depth_prompt: DEPTH_PROMPT,
  match_scenario: 'scenario',
};

/** By Tavern's `selectiveLogic`. */
export const SELECTIVE_LOGIC = ['any', 'notAll', 'none', 'all'] as const;

export const POSITION = { before: 0, after: 1, depth: 4, outlet: 7 } as const;
export const DEFAULT_ORDER = 100;
export const DEFAULT_DEPTH = 4;

export const greetingId = (index: number): string => `greeting-${index + 1}`;
