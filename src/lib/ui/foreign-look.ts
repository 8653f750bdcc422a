// Fitting styles that were written for another app.

/** The colours around a message. */
export interface MessageLook {
  text: string;
  page: string;
  speech: string;
}

/** Cards take their colours from SillyTavern's theme, by these names. */
export const tavernColors = ({ text, page, speech }: MessageLook): string =>
  Object.entries({
    ...{ Body: text, Em: text, Quote: speech, Underline: speech, BlurTint: page, ChatTint: page },
    Border: `color-mix(in srgb, ${text} 25%, ${page})`,
  })
    .map(([name, color]) => `--SmartTheme${name}Color:${color};`)
    .join('');

/** A page that asks for the whole screen gets the height of its content. */
export const withoutScreenHeight = (css: string): string =>
  css.replace(/min-height\s*:\s*100[dsl]?vh/gi, 'min-height:0');
