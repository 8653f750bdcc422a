export interface Import {
  from: string;
  to: string;
}

/** Imports by the folder that they leave, then by the one that they enter. */
type Graph = Map<string, Map<string, Import>>;

/**
 * Where two paths part, each goes into a subfolder or stays among the folder's own files. The
 * import joins those two, so a folder counts with all that is under it.
 */
function ends({ from, to }: Import): [string, string] {
  const [a, b] = [from.split('/').slice(0, -1), to.split('/').slice(0, -1)];
  let shared = 0;
  while (shared < a.length && a[shared] === b[shared]) shared++;
  return [a.slice(0, shared + 1).join('/'), b.slice(0, shared + 1).join('/')];
}

function shortestCycle(graph: Graph, start: string): Import[] | undefined {
  const ways = new Map<string, Import[]>([[start, []]]);
  for (const [folder, way] of ways) {
    for (const [next, link] of graph.get(folder) ?? []) {
      if (next === start) return [...way, link];
      if (!ways.has(next)) ways.set(next, [...way, link]);
    }
  }
  return undefined;
}

/** The shortest cycle through each folder that is in one, as an import for each step. */
export function folderCycles(imports: Import[]): Import[][] {
  const graph: Graph = new Map();
  for (const link of imports) {
    const [from, to] = ends(link);
    if (from !== to) graph.set(from, (graph.get(from) ?? new Map()).set(to, link));
  }
  const cycles = new Map<string, Import[]>();
  for (const folder of graph.keys()) {
    const cycle = shortestCycle(graph, folder);
    if (cycle) cycles.set(String(cycle.map((link) => ends(link)[0]).sort()), cycle);
  }
  return [...cycles.values()];
}
