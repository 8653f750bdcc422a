// The app's help is the manual in docs/, built in so that it works offline.
import readme from '../../../../README.md?raw';

const PAGES = import.meta.glob<string>('/docs/*.md', { query: '?raw', import: 'default' });

export interface Listed {
  page: string;
  title: string;
  about: string;
}

/** The README's table of pages. */
export const CONTENTS: Listed[] = [
  ...readme.matchAll(/^\| \[(.+?)\]\(docs\/([\w-]+)\.md\) +\| (.+?) +\|$/gm),
].map(([, title = '', page = '', about = '']) => ({ page, title, about }));

export async function readPage(page: string): Promise<string> {
  const load = PAGES[`/docs/${page}.md`];
  if (!load) throw new Error(`The manual has no page called "${page}".`);
  return load();
}
