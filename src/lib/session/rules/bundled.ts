import type { StoryRule } from '$lib/engine/story/story';
import type { Rule } from '$lib/engine/world/types';

export interface RuleSet {
  name: string;
  rules: Rule[];
}

const rule = (id: string, name: string, prompt: string, ...conflicts: string[]): Rule => ({
  id,
  name,
  prompt,
  ...(conflicts.length > 0 && { conflicts }),
});

export const BUNDLED_GROUPS: RuleSet[] = [
  {
    name: 'Tone',
    rules: [
      rule(
        'horror',
        'Horror',
        'Build dread slowly. Let small, ordinary things be slightly wrong before anything is shown, keep the threat half seen, and make every safe place temporary.',
        'lighthearted',
      ),
      rule(
        'gritty',
        'Gritty',
        'Nothing comes free. Wounds linger, gear breaks, money runs short and people help only when it suits them. Show the dirt and the fatigue, and let no luck rescue the player.',
        'lighthearted',
      ),
      rule(
        'lighthearted',
        'Lighthearted',
        'Keep the mood warm and playful. Setbacks are funny rather than cruel, people mostly mean well, and even a villain has an endearing weakness.',
        'melancholic',
      ),
      rule(
        'epic',
        'Epic',
        'Tell it on a grand scale. Tie the moment to old oaths, far places and the fate of many, and give brave or terrible deeds the weight of legend.',
      ),
      rule(
        'melancholic',
        'Melancholic',
        'Let a quiet sadness run under every scene. Notice what is fading, missing or left unsaid, and let each victory cost something that cannot be had back.',
      ),
    ],
  },
  {
    name: 'Content',
    rules: [
      rule(
        'family_friendly',
        'Family friendly',
        'Keep everything fit for a child of eight: no sexual content, swearing, gore, drugs or cruelty. Danger may be exciting, but nobody is badly hurt on the page. If the player heads elsewhere, turn the story gently aside.',
        'high_violence',
        'nsfw',
      ),
      rule(
        'low_violence',
        'Low violence',
        'When there is violence, give its outcome in a sentence and move on. Describe no wounds or suffering, and always leave a way through by talk, wit or flight.',
        'high_violence',
      ),
      rule(
        'high_violence',
        'High violence',
        'Do not look away from violence. Describe blows, wounds and their aftermath plainly and physically, and let them mark those who give and take them.',
      ),
    ],
  },
  {
    name: 'Style',
    rules: [
      rule(
        'noir',
        'Noir',
        'Write like a hard-boiled crime novel: clipped sentences, dry similes, bad weather and worse motives. Everyone is hiding something, and nobody comes out clean.',
      ),
      rule(
        'poetic',
        'Poetic',
        'Write with an ear for rhythm. Choose one exact, surprising image over three adjectives, and let images return changed. What happens must still be clear.',
      ),
      rule(
        'terse',
        'Terse',
        'Use at most eighty words a reply. Short sentences. Give only what happens and what the player needs for the next move.',
        'verbose',
      ),
      rule(
        'verbose',
        'Verbose',
        'Take your time: four to six full paragraphs a reply, with the setting, the senses and the small behaviour of each person present. Add depth rather than more events.',
      ),
    ],
  },
  {
    name: 'Mechanics',
    rules: [
      rule(
        'combat_detailed',
        'Detailed combat',
        'Play a fight one exchange at a time. Keep track of distance, footing, cover and injuries, give opponents tactics of their own, and stop after each exchange for the player’s move.',
      ),
      rule(
        'dialogue_focused',
        'Dialogue first',
        'Carry scenes in speech. Give each person a voice and something that they want from the talk, let them dodge and interrupt, and keep description to brief gestures.',
      ),
      rule(
        'investigation',
        'Investigation',
        'Treat the truth as fixed and findable. Give concrete clues to a player who looks in the right place or asks the right question, keep testimony consistent with what each witness could know, and never draw the conclusion for the player.',
      ),
      rule(
        'sandbox',
        'Sandbox',
        'Push no plot. Follow wherever the player goes, offer openings without urging any, and let the people of the world pursue their own affairs meanwhile.',
      ),
      rule(
        'high_stakes',
        'High stakes',
        'The player can fail, lose what matters and die. Signal danger fairly beforehand, keep time pressing, and never soften or undo a consequence.',
      ),
    ],
  },
];

export const BUNDLED_RULES: Rule[] = BUNDLED_GROUPS.flatMap(({ rules }) => rules);

/** Rule ids, by the pack's name. */
export const BUNDLED_PACKS: Record<string, string[]> = {
  Investigation: ['investigation', 'noir', 'dialogue_focused'],
  Combat: ['combat_detailed', 'high_stakes', 'gritty'],
  Social: ['dialogue_focused', 'low_violence', 'sandbox'],
};

/** The player's own rule replaces a bundled one with its id. */
export function withBundledRules(own: (Rule & { uid?: string })[] = []): StoryRule[] {
  const bundled = BUNDLED_RULES.filter(({ id }) => !own.some((rule) => rule.id === id));
  return [...bundled, ...own].map((rule) => ({ uid: rule.id, ...rule }));
}
