import { textOf, type Span } from '$lib/engine/rewrites/spans';
import { plainText } from './plain-text';
import { isTooIntricate, piecesOf } from './parts';
import { LESS_THAN, tidyMarkup } from './tags';

export function readableText(spans: Span[], isLive: boolean, hasEmphasis = false): string {
  if (isTooIntricate(textOf(spans))) return textOf(spans);
  const texts = piecesOf(spans).map(({ kind, text: written }) => {
    const { text } = tidyMarkup(written, isLive);
    const source = kind === 'page' ? `\`\`\`\n<body>${text}\n\`\`\`` : text;
    return plainText(source, hasEmphasis).replaceAll(LESS_THAN, '<');
  });
  return texts.filter(Boolean).join('\n\n');
}
