import type { MatchView } from '../../connection/view.js';

/** A round has been played, and another is to come. */
export function isUnderWay(match: MatchView | null): match is MatchView & { over: false } {
  return match !== null && match.round > 0 && !match.over;
}
