import { msg, str } from '@lit/localize';
import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { MIN_RANKED_DISKS } from '../../../shared/protocol/limits.js';
import type { FilledLeaderboard as Board } from '../../../shared/api/leaderboards.js';
import { PERIODS, rankedDiskCounts } from '../../../shared/records/category.js';
import { RULES, RULES_NAMES, type RulesName } from '../../../shared/rules/rule-sets.js';
import { queryValue, setTitle } from '../../app/address.js';
import { callApi } from '../../app/api.js';
import { requestedDisks } from '../../app/disk-count.js';
import { LightElement } from '../../ui/light-element.js';
import { describeDisks, describePuzzle, rulesWords } from '../../ui/puzzle/wording.js';
import { loadedPage } from '../records/loaded.js';
import { leaderboardPath } from '../records/wording.js';
import './leaderboard-card.js';

const rankedWithin = (rules: RulesName, disks: number): number =>
  Math.min(RULES[rules].maxDisks, Math.max(MIN_RANKED_DISKS, disks));

/** What the address asks for. What it leaves open goes to the nearest leaderboard that has entries, this week's first. */
function requestedBoard(filled: Board[]): Board {
  const askedRules = RULES_NAMES.find((name) => name === queryValue('rules'));
  const period = PERIODS.find((name) => name === queryValue('period'));
  const rules = askedRules ?? 'classic';
  const disks = rankedWithin(rules, requestedDisks());
  const hasDisks = queryValue('disks') !== null;
  const distance = (board: Board): number =>
    (board.rules === rules ? 0 : 100) + Math.abs(board.disks - disks);
  const [nearest] = filled
    .filter((board) => board.period === (period ?? board.period))
    .filter((board) => (hasDisks ? distance(board) === 0 : board.rules === (askedRules ?? board.rules)))
    .sort((one, other) => distance(one) - distance(other));
  return nearest ?? { rules, disks, period: period ?? 'all' };
}

function tab(
  path: string,
  isCurrent: boolean,
  isFilled: boolean,
  text: string,
  label = text,
): TemplateResult {
  return html`<a
    href=${path}
    class=${isFilled ? 'filled' : ''}
    aria-label=${label}
    aria-current=${isCurrent ? 'page' : nothing}
    >${text}</a
  >`;
}

/** `/leaderboards?disks=5&rules=classic&period=week` */
@customElement('leaderboards-page')
export default class LeaderboardsPage extends LightElement {
  private readonly filled = new Task(this, {
    args: () => [],
    task: async () => (await callApi('GET /api/leaderboards')).leaderboards,
  });

  override render(): TemplateResult {
    return loadedPage(this.filled, (filled) => {
      const { rules, disks, period } = requestedBoard(filled);
      const puzzle = describePuzzle({ rules, puzzle: 'tower', disks, blindfold: false });
      const pathTo = (count: number): string => leaderboardPath({ rules, disks: count, day: null });
      const has = (wanted: Partial<Board>): boolean =>
        filled.some((board) =>
          Object.entries(wanted).every(([key, value]) => board[key as keyof Board] === value),
        );
      const periods = { week: msg('This week'), all: msg('All time') };
      setTitle(msg(str`Leaderboard: ${puzzle}`));
      return html`<div class="page records">
        <div class="row spread">
          <div>
            <h1>${msg('Leaderboards')}</h1>
            <p>${msg(str`Each player’s fastest tower: ${puzzle}.`)}</p>
          </div>
          <a class="button primary" href="practice?disks=${disks}&rules=${rules}">${msg('Practise')}</a>
        </div>
        <nav class="words" aria-label=${msg('Rules')}>
          ${RULES_NAMES.map((name) => tab(`leaderboards?rules=${name}`, name === rules, has({ rules: name }), rulesWords()[name].name))}
        </nav>
        <nav aria-label=${msg('Disks')}>
          ${rankedDiskCounts(rules).map((count) => tab(pathTo(count), count === disks, has({ rules, disks: count }), String(count), describeDisks(count)))}
        </nav>
        <nav class="words" aria-label=${msg('Period')}>
          ${PERIODS.map((name) => tab(`${pathTo(disks)}&period=${name}`, name === period, has({ rules, disks, period: name }), periods[name]))}
        </nav>
        <leaderboard-card
          class="stack"
          .name=${String(disks)}
          .rules=${rules}
          .period=${period}
        ></leaderboard-card>
      </div>`;
    });
  }
}
