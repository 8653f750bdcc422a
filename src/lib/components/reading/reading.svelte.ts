// How this device sets a story. It is in localStorage, which can be read before the first paint.
export const READING_CHOICES = {
  size: { small: 'Small', usual: 'Usual', large: 'Large', huge: 'Largest' },
  face: { world: 'The world’s', serif: 'Serif', sans: 'Sans' },
  spacing: { tight: 'Tight', usual: 'Usual', airy: 'Airy' },
  width: { narrow: 'Narrow', usual: 'Usual', wide: 'Wide' },
  speech: { marked: 'Coloured', plain: 'Plain' },
};

export type Reading = {
  [Name in keyof typeof READING_CHOICES]: keyof (typeof READING_CHOICES)[Name];
} & {
  /** The `voiceURI` that reads aloud. Without one, a voice on this device does. */
  voice?: string;
  readsAloud?: boolean;
};

const KEY = 'taleloom-reading';
const USUAL: Reading = {
  size: 'usual',
  face: 'world',
  spacing: 'usual',
  width: 'usual',
  speech: 'marked',
};

class ReadingSettings {
  current = $state.raw<Reading>({ ...USUAL, ...JSON.parse(localStorage.getItem(KEY) ?? '{}') });

  change(changes: Partial<Reading>): void {
    this.current = { ...this.current, ...changes };
    localStorage.setItem(KEY, JSON.stringify(this.current));
  }

  /** For the element that holds the story. */
  get style(): string {
    const { size, face, spacing, width, speech } = this.current;
    const scale = { small: 0.9, usual: 1, large: 1.15, huge: 1.35 }[size];
    return [
      `--prose-scale: ${scale}`,
      `--prose-spacing: ${{ tight: 0.88, usual: 1, airy: 1.16 }[spacing]}`,
      `--measure: ${{ narrow: 32, usual: 38, wide: 50 }[width] * scale}rem`,
      face !== 'world' && `--prose-font: var(--${face})`,
      speech === 'plain' && '--speech: currentColor',
    ]
      .filter(Boolean)
      .join('; ');
  }
}

export const reading = new ReadingSettings();
