export const DEFAULT_ENTRY = 'index.tsx';

const EXTENSIONS = ['.tsx', '.ts', '.jsx', '.js'];
const ENDINGS = ['', ...EXTENSIONS, ...EXTENSIONS.map((extension) => `/index${extension}`)];

function normalize(path: string): string {
  const parts: string[] = [];
  for (const part of path.split('/')) {
    if (part === '..') parts.pop();
    else if (part && part !== '.') parts.push(part);
  }
  return parts.join('/');
}

/** The file that an import in `from` means. Its extension is optional. */
export function findFile(
  files: Record<string, string>,
  from: string,
  path: string,
): string | undefined {
  const names = new Map(Object.keys(files).map((name) => [normalize(name), name]));
  const wanted = `${from}/../${path}`;
  const stems = [wanted, wanted.replace(/\.[jt]sx?$/, '')];
  return stems
    .flatMap((stem) => ENDINGS.map((ending) => names.get(normalize(stem + ending))))
    .find((name) => name !== undefined);
}
