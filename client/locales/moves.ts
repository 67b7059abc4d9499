import { msg, str } from '@lit/localize';
import { formatNumber } from './format.js';
import { plural } from './plural.js';

export function describeMoves(moves: number | bigint): string {
  const count = formatNumber(moves);
  return plural(Number(moves), msg(str`${count} move`), msg(str`${count} moves`));
}
