import { textOf, type Span } from '$lib/engine/rewrites/spans';
import { plainText } from './plain-text';
import { isTooIntricate, piecesOf } from './parts';
import { LESS_THAN, tidyMarkup } from './tags';

export function readableText(spans: Span[], isLive: boolean): string {
  if (isTooIntricate(textOf(spans))) return textOf(spans);
  const texts = piecesOf(spans).map(({ kind, text: written }) => {
    const { text } = tidyMarkup(written, isLive);
    const source = kind === 'page' ? `\`\`\`\n<body>${text}\n\`\`\`` : text;
    return plainText(source).replaceAll(LESS_THAN, '<');
  });
  return texts.filter(Boolean).join('\n\n');
}
