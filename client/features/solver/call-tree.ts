import { msg, str } from '@lit/localize';
import { html, svg, type TemplateResult } from 'lit';
import { plural } from '../../locales/plural.js';
import { colourOf } from '../../ui/board/disk-shape.js';

/** Each disk doubles the calls, and past this many they do not fit a phone. */
export const MAX_TREE_DISKS = 5;
/** A deeper row has room only for dots. */
const MAX_NUMBERED_DEPTH = 4;

interface TreeNode {
  /** 1 for the outermost call. */
  depth: number;
  /** Its place in its row, from 0. */
  index: number;
}

/** A node's centre, in percent. */
function centreOf({ depth, index }: TreeNode, rows: number): { x: string; y: string } {
  return { x: `${((index + 0.5) / 2 ** (depth - 1)) * 100}%`, y: `${((depth - 0.5) / rows) * 100}%` };
}

/** Every call that moves a tower of `disks`, a row for each depth, after `moves` moves and `stackDepth` calls deep. */
export function callTree(disks: number, moves: number, stackDepth: number): TemplateResult {
  const nodes = Array.from({ length: disks }, (_, row) =>
    Array.from({ length: 2 ** row }, (_, index) => ({ depth: row + 1, index })),
  ).flat();

  const stateOf = ({ depth, index }: TreeNode): 'returned' | 'running' | 'waiting' => {
    // Between two calls of a row comes one move, by a call further out.
    const stride = 2 ** (disks - depth + 1);
    if (moves >= (index + 1) * stride - 1) return 'returned';
    return moves >= index * stride && depth <= stackDepth ? 'running' : 'waiting';
  };
  const edge = (node: TreeNode): TemplateResult => {
    const from = centreOf({ depth: node.depth - 1, index: node.index >> 1 }, disks);
    const to = centreOf(node, disks);
    return svg`<line class=${stateOf(node)} x1=${from.x} y1=${from.y} x2=${to.x} y2=${to.y} />`;
  };
  const circle = (node: TreeNode): TemplateResult => {
    const { x, y } = centreOf(node, disks);
    const disk = disks - node.depth + 1;
    const numbered = node.depth <= MAX_NUMBERED_DEPTH;
    return svg`<g class=${stateOf(node)}>
      <circle cx=${x} cy=${y} r=${numbered ? 8.5 : 3.5} fill=${colourOf(disk)} />
      <text x=${x} y=${y}>${numbered ? disk : ''}</text>
    </g>`;
  };

  const count = (state: string): number => nodes.filter((node) => stateOf(node) === state).length;
  const [calls, returned, running] = [nodes.length, count('returned'), count('running')];
  const label = plural(
    calls,
    msg(str`Tree of ${calls} call: ${returned} returned, ${running} running`),
    msg(str`Tree of ${calls} calls: ${returned} returned, ${running} running`),
  );
  return html`<svg class="call-tree" role="img" aria-label=${label} .style=${`--rows:${disks}`}>
    ${nodes.slice(1).map(edge)}${nodes.map(circle)}
  </svg>`;
}
