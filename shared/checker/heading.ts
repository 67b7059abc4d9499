// The first line of a downloaded move list, which names its puzzle: `# Rules: clockwise. From: ABC. To: CCC.`
import { makePosition, parsePosition } from '../notation/position.js';
import type { Puzzle } from '../rules/puzzle.js';
import { RULES_NAMES } from '../rules/rule-sets.js';
import { puzzleBetween } from '../rules/shortest-way.js';
import { UnreadableList } from './report.js';

const HEADING = /^# Rules: (\S+)\. From: (\S+)\. To: (\S+)\./;

export function makeHeading({ rules, start, goal }: Puzzle): string {
  return `# Rules: ${rules}. From: ${makePosition(start)}. To: ${makePosition(goal)}.`;
}

/** The puzzle that `text` opens by naming, if it does, and the text without those words. */
export function parseHeading(text: string): { puzzle: Puzzle | null; rest: string } {
  const [heading, name, from, to] = HEADING.exec(text) ?? [];
  if (heading === undefined) return { puzzle: null, rest: text };
  const rules = RULES_NAMES.find((one) => one === name);
  const unreadable = new UnreadableList({ cause: 'bad_heading', line: 1 });
  if (rules === undefined) throw unreadable;
  try {
    const [start, goal] = [parsePosition(from!, rules), parsePosition(to!, rules)];
    return { puzzle: puzzleBetween(rules, start.length, start, goal), rest: text.slice(heading.length) };
  } catch {
    throw unreadable;
  }
}
