import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { slug } from '$lib/base/text';
import { WIDGET_EDITORS } from '../widgets/table';

const forms = import.meta.glob<string>('../**/*.svelte', {
  query: '?raw',
  import: 'default',
  eager: true,
});

it('links every field to a heading that the manual has', () => {
  const topics = [
    ...Object.values(forms).flatMap((form) =>
      [...form.matchAll(/topic="([\w-]+#[\w-]+)"/g)].map(([, topic = '']) => topic),
    ),
    ...Object.keys(WIDGET_EDITORS).map((type) => `widgets#${type}`),
  ];
  const isThere = (topic: string) => {
    const [page, section] = topic.split('#');
    const headings = readFileSync(`docs/${page}.md`, 'utf8').match(/^#+ .*/gm) ?? [];
    return headings.some((heading) => slug(heading) === section);
  };
  expect(topics.length).toBeGreaterThan(30);
  expect(topics.filter((topic) => !isThere(topic))).toEqual([]);
});
