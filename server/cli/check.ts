import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { getSystemErrorMap } from 'node:util';
import { DecodeStream } from 'encoding-sniffer';
import { MoveListReader, type MoveListOptions } from '../../shared/checker/reader.js';
import { UnreadableList, type Report } from '../../shared/checker/report.js';
import { parseDisks } from '../../shared/notation/quantity.js';
import { parseEnds, type PuzzleOptions } from './puzzle-options.js';

const STANDARD_INPUT = '-';
const EXIT_CODES = { optimal: 0, solved: 0, unfinished: 1, illegal: 1, unreadable: 2 };
const VERDICT_WIDTH = 'unreadable'.length;

export interface CheckOptions extends PuzzleOptions {
  disks?: string;
  json?: true;
}

interface Refusal {
  verdict: 'unreadable';
  code: string;
  message: string;
  line?: number | undefined;
}

/** Prints a result for each list, and exits with the code of the worst. */
export async function check(named: string[], options: CheckOptions): Promise<void> {
  const disks = options.disks === undefined ? undefined : parseDisks(options.disks);
  const asked = { disks, rules: options.rules, ...parseEnds(options) };
  const files = named.length > 0 ? named : [STANDARD_INPUT];
  const nameWidth = Math.max(...files.map((file) => printable(file).length));
  let exitCode = 0;
  for (const file of files) {
    const result = await checkFile(file, asked);
    process.exitCode = exitCode = Math.max(exitCode, EXIT_CODES[result.verdict]);
    const sentences = 'reading' in result ? [result.message, result.reading] : [result.message];
    if (options.json) console.log(JSON.stringify({ file, ...result }));
    else if (files.length === 1) console.log(`${result.verdict}: ${sentences.join('\n')}`);
    else {
      const name = printable(file).padEnd(nameWidth);
      console.log(`${name}  ${result.verdict.padEnd(VERDICT_WIDTH)}  ${sentences.join(' ')}`);
    }
  }
}

async function checkFile(file: string, options: MoveListOptions): Promise<Report | Refusal> {
  const reader = new MoveListReader(options);
  if (file === STANDARD_INPUT && process.stdin.isTTY) console.error('Paste the moves, then press Ctrl+D.');
  const input = file === STANDARD_INPUT ? process.stdin : createReadStream(file);
  try {
    // A byte-order mark overrules this label, as in the UTF-16 that PowerShell's `>` writes.
    await pipeline(input, new DecodeStream({ transportLayerEncodingLabel: 'utf-8' }), async (pieces) => {
      for await (const piece of pieces) reader.write(piece as string);
    });
    return reader.end();
  } catch (error) {
    if (error instanceof UnreadableList) {
      return { verdict: 'unreadable', code: error.code, message: error.message, line: error.line };
    }
    const cause = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
    if (cause === undefined) throw error;
    return { verdict: 'unreadable', code: 'bad_file', message: `Cannot read ${printable(file)}: ${cause}.` };
  }
}

/** A student chooses the file's name, and must not be able to draw a row of their own with it. */
function printable(file: string): string {
  return file.replace(/\p{Cc}/gu, '?');
}
