import { makeArrow, makeSentence } from '../../shared/notation/move.js';
import { pegLetter } from '../../shared/notation/position.js';
import { MOVE_CODES, sourceOf, targetOf, type DiskMove, type Move } from '../../shared/rules/move.js';
import type { Solver } from '../../shared/rules/classic/solver.js';
import { forecast, refuseLifelongJob } from './solve-forecast.js';

const CHUNK_BYTES = 2 ** 16;
/** A reader that takes this many chunks is not `head`, and should hear what it is in for. */
const CHUNKS_BEFORE_FORECAST = 16;
const LINE_BYTES = 64;

interface Format {
  write: (move: DiskMove) => string;
  open: string;
  between: string;
  close: string;
}

export function moveFields({ disk, move }: DiskMove): { disk: number; from: string; to: string } {
  return { disk, from: pegLetter(sourceOf(move)), to: pegLetter(targetOf(move)) };
}

export const FORMATS = {
  arrow: { write: ({ move }) => makeArrow(move), open: '', between: '\n', close: '' },
  disk: { write: makeSentence, open: '', between: '\n', close: '' },
  json: { write: (move) => JSON.stringify(moveFields(move)), open: '[\n', between: ',\n', close: ']\n' },
} satisfies Record<string, Format>;

export type FormatName = keyof typeof FORMATS;

/** Every line that a solve can print, encoded once. Copying words from here beats any string building. */
class LineTable {
  private readonly words: Int32Array;
  private readonly lengths: Uint8Array;

  constructor(disks: number, format: Format) {
    this.lengths = new Uint8Array((disks + 1) << 4);
    const bytes = Buffer.alloc(this.lengths.length * LINE_BYTES);
    for (let disk = 1; disk <= disks; disk++) {
      for (const move of MOVE_CODES) {
        const row = (disk << 4) | move;
        this.lengths[row] = bytes.write(format.between + format.write({ disk, move }), row * LINE_BYTES);
      }
    }
    const view = new DataView(bytes.buffer);
    this.words = Int32Array.from({ length: bytes.length / 4 }, (_, word) => view.getInt32(word * 4, true));
  }

  /** Copies a line into `chunk` at `start`, with up to three bytes of padding, and returns where it ends. */
  copy(disk: number, move: Move, chunk: DataView, start: number): number {
    const row = (disk << 4) | move;
    const end = start + this.lengths[row]!;
    for (let at = start, word = row * (LINE_BYTES / 4); at < end; at += 4) {
      chunk.setInt32(at, this.words[word++]!, true);
    }
    return end;
  }
}

/** Prints every move through one buffer, which is refilled only when the reader has taken it. */
export async function printMoves(solver: Solver, length: bigint, format: Format): Promise<void> {
  if (process.stdout.isTTY) refuseLifelongJob(length);
  const warning = forecast(length);
  const lines = new LineTable(solver.board.disks, format);
  const bytes = new Uint8Array(CHUNK_BYTES + LINE_BYTES);
  const chunk = new DataView(bytes.buffer);

  await print(format.open);
  let chunks = 0;
  for (let size = fill(chunk, solver, lines); size > 0; size = fill(chunk, solver, lines)) {
    // The first move has no separator before it.
    await print(bytes.subarray(chunks === 0 ? format.between.length : 0, size));
    if (++chunks === CHUNKS_BEFORE_FORECAST && warning !== null) console.error(warning);
  }
  await print((chunks > 0 ? '\n' : '') + format.close);
}

function fill(chunk: DataView, solver: Solver, lines: LineTable): number {
  let size = 0;
  while (size < CHUNK_BYTES) {
    const move = solver.next();
    if (move === null) break;
    size = lines.copy(solver.board.top(targetOf(move)), move, chunk, size);
  }
  return size;
}

function print(data: string | Uint8Array): Promise<unknown> {
  return new Promise((resolve) => process.stdout.write(data, resolve));
}
