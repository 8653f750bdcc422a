/** Something that the player asked for beside the story. It is no turn, and is not stored. */
export interface AsideView {
  kind: 'ask' | 'suggest' | 'write';
  /** The player's question, or the few words to write from. */
  words: string;
  /** So far, while it is being written. */
  answer: string;
  moves?: string[];
  isWriting: boolean;
  error?: string;
}
