import { MAX_DISKS } from '../rules/position.js';

const DISKS = String.raw`(?:dis[kc]s|rings|plates|discos|disques|scheiben|schijven|дисков|диска)`;
/** `Number of disks: 4`, `How many disks? 4`, `"disks": 4,` or `n = 4`. After a prompt, only a lone number counts. */
const LABELLED = new RegExp(
  String.raw`(?:${DISKS}(?: \([^)\n]{0,20}\))?"? *(?:[:=?>]|is)|(?<!\w)n *[=:]|盘子?的?[个数量]{1,2} *:?) *(\d+)(?= *(?:$|[):]|[.,](?! *\d)(?! *move)))`,
  'gim',
);
/** `with 4 disks`, `a 4-disk tower`, but not `up to 10 disks`. */
const IN_PASSING = new RegExp(
  String.raw`(?<!(?:[\d^+.-]|- |max |maximum |most |to |and ))(\d+)(?:\** ${DISKS}|-dis[kc]|\s?个圆?盘子?\s*[:,的])`,
  'gi',
);
/** `Total moves: 15`, `in 15 steps`, or a number alone on the first line. */
const TOTAL =
  /(?:moves|steps)(?: needed| required)?"? *[:=] *(\d+) *$|(?<![\d^] ?-? ?)\b(\d+) (?:moves|steps)\b|(?<![^])(\d+) *$/gim;
const CRASH =
  /^Traceback \(most recent|^Exception in thread|^[\w.]*[a-z](?:Error|Exception)\b|^(?:.*: )?(?:Segmentation fault|Fatal error)|core dumped|^panic:|panicked at|^Unhandled exception|^Error:/m;

/** A frame of a stack trace, as Java and Node print it, or as Python does with its line of source. */
const STACK_FRAME = /^\s+at \S.*|^ +File ".*(?:\n {4}.*)?/gm;

/** The source code in a stack trace can look like moves. Its lines stay, empty. */
export function withoutStackTraces(text: string): string {
  return CRASH.test(text) ? text.replace(STACK_FRAME, (frame) => frame.replace(/.+/g, '')) : text;
}

/** A number of disks that the text mentions. */
export interface StatedCount {
  readonly disks: number;
  readonly line: number;
  /** A labelled count is surely the tower's. One in passing may be part of it, or another tower. */
  readonly isLabelled: boolean;
}

/** What a text says about its list. */
export interface Remarks {
  readonly counts: StatedCount[];
  readonly totals: { readonly moves: number; readonly line: number }[];
  readonly crashLine: number | null;
}

export function remarksIn(text: string, firstLine = 1): Remarks {
  const find = (pattern: RegExp): { index: number; value: number; line: number }[] => {
    let [line, counted] = [firstLine, 0];
    return Array.from(text.matchAll(pattern), ({ index, 1: one, 2: two, 3: three }) => {
      line += countLines(text.slice(counted, (counted = index)));
      return { index, value: Number(one ?? two ?? three), line };
    });
  };
  const counts = [LABELLED, IN_PASSING]
    .flatMap((pattern) => find(pattern).map((found) => ({ ...found, isLabelled: pattern === LABELLED })))
    .filter(({ value }) => value >= 1 && value <= MAX_DISKS)
    .sort((one, other) => one.index - other.index)
    .map(({ value, line, isLabelled }) => ({ disks: value, line, isLabelled }));
  const crash = text.search(CRASH);
  return {
    counts,
    totals: find(TOTAL).map(({ value, line }) => ({ moves: value, line })),
    crashLine: crash < 0 ? null : firstLine + countLines(text.slice(0, crash)),
  };
}

export function countLines(text: string): number {
  let lines = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) lines++;
  return lines;
}
