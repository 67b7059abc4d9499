import { msg, str } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import type { MatchStanding } from '../../../shared/race/match.js';
import { plural } from '../../locales/plural.js';
import { shownName } from '../../ui/player-name.js';

export function describeMatch(rounds: number): string {
  return plural(rounds, msg(str`Match of ${rounds} round`), msg(str`Match of ${rounds} rounds`));
}

export function describeRound(round: number, rounds: number): string {
  return msg(str`Round ${round} of ${rounds}`);
}

export function describePoints(points: number): string {
  return plural(points, msg(str`${points} point`), msg(str`${points} points`));
}

export function describeWins(wins: number): string {
  return plural(wins, msg(str`${wins} win`), msg(str`${wins} wins`));
}

export function describePointsRule(): string {
  return msg(
    'First place in a round earns as many points as there are players, and each place below it one fewer. Giving up or never moving earns none. A tie goes to whoever won more rounds, then to whoever did better in the latest.',
  );
}

export function describeMatchEnd(standings: (MatchStanding & { you?: boolean })[]): TemplateResult | string {
  const winners = standings.filter(({ place }) => place === 1);
  const own = standings.find(({ you }) => you);
  if (winners.length !== 1) return msg('The match is a tie');
  if (own === winners[0]) return msg('You won the match!');
  const name = html`<bdi>${shownName(winners[0]!)}</bdi>`;
  return msg(html`${name} won the match`);
}
