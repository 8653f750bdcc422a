// Which of some files are a SillyTavern user's data folder, as it lies on disk or as its backup zips it.
import type { PickedFile } from '../common/picked-file';

const CONTENT =
  /^(.*\/)?(characters\/[^/]+\.png|worlds\/[^/]+\.json|chats\/[^/]+\/[^/]+\.jsonl|groups\/[^/]+\.json)$/i;

export interface TavernFolder {
  /** With its final slash, or empty. */
  root: string;
  /** By their paths in it. */
  files: Map<string, PickedFile>;
}

function rootsIn(paths: Set<string>): string[] {
  const kinds = new Map<string, Set<string>>();
  for (const path of paths) {
    const [, root = '', inner] = CONTENT.exec(path) ?? [];
    if (inner) kinds.set(root, (kinds.get(root) ?? new Set()).add(inner.replace(/\/.*/, '')));
  }
  const roots = [...kinds].flatMap(([root, has]) => {
    const hasSettings = paths.has(`${root}settings.json`) || paths.has(`${root}secrets.json`);
    return hasSettings || (has.has('characters') && has.has('chats')) ? root : [];
  });
  return roots.filter((root) => !roots.some((outer) => outer !== root && root.startsWith(outer)));
}

/** The program around a data folder, and what it keeps beside its users' folders. These hold passwords too. */
function isOfProgram(path: string, root: string, paths: Set<string>): boolean {
  const data = root.replace(/[^/]*\/$/, '');
  const program = [data, data.replace(/[^/]*\/$/, '')].find((it) => paths.has(`${it}server.js`));
  if (program !== undefined) return path.startsWith(program);
  const isInData = root !== data && path.startsWith(data);
  return isInData && /^(_\w+\/|cookie-secret\.txt$|\w+\.log$)/.test(path.slice(data.length));
}

/** `others` are the files that have nothing to do with SillyTavern. */
export function findTavernFolders(all: PickedFile[]): {
  folders: TavernFolder[];
  others: PickedFile[];
} {
  const paths = new Set(all.map(({ path }) => path));
  const folders = rootsIn(paths).map((root): TavernFolder => ({ root, files: new Map() }));
  const others = all.filter((file) => {
    const folder = folders.find(({ root }) => file.path.startsWith(root));
    folder?.files.set(file.path.slice(folder.root.length).normalize('NFC'), file);
    return !folder && !folders.some(({ root }) => isOfProgram(file.path, root, paths));
  });
  return { folders, others };
}
