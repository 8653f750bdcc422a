import {
  Graph,
  layout,
  type EdgeLabel,
  type GraphLabel,
  type NodeLabel,
  type Point,
} from '@dagrejs/dagre';
import type { Excerpt } from './excerpt';
import type { Arrow, Box } from './graph';

export const BOX = { width: 124, height: 54 };

interface MapLayout {
  width: number;
  height: number;
  /** In reading order, each at its centre. */
  boxes: (Point & { box: Box })[];
  arrows: { arrow: Arrow; path: string }[];
}

/** An SVG path from the first point to the last, bending towards those between. */
function curveThrough(points: Point[]): string {
  return points
    .map(({ x, y }, i) => {
      const next = points[i + 1];
      if (!i || !next) return `${i ? 'L' : 'M'}${x},${y}`;
      return `Q${x},${y} ${(x + next.x) / 2},${(y + next.y) / 2}`;
    })
    .join('');
}

function arrange({ boxes, arrows }: Excerpt, rankdir: 'TB' | 'LR'): MapLayout {
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>();
  graph.setGraph({ rankdir, nodesep: 14, edgesep: 10, ranksep: 40, marginx: 8, marginy: 8 });
  for (const { key } of boxes) graph.setNode(key, { ...BOX });
  for (const { from, to } of arrows) graph.setEdge(from.key, to.key, {});
  layout(graph);
  const { width = 0, height = 0 } = graph.graph();
  return {
    width,
    height,
    boxes: boxes
      .map((box) => ({ box, x: graph.node(box.key).x ?? 0, y: graph.node(box.key).y ?? 0 }))
      .sort((a, b) => a.y - b.y || a.x - b.x),
    arrows: arrows.map((arrow) => ({
      arrow,
      path: curveThrough(graph.edge(arrow.from.key, arrow.to.key).points ?? []),
    })),
  };
}

/** Downwards or sideways, whichever is narrower: a page scrolls down more easily than across. */
export function pictureOf(excerpt: Excerpt): MapLayout {
  const [down, across] = [arrange(excerpt, 'TB'), arrange(excerpt, 'LR')];
  return across.width < down.width ? across : down;
}
