import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { MIN_RANKED_DISKS } from '../../../shared/protocol/limits.js';
import { rankedDiskCounts } from '../../../shared/records/category.js';
import { RULES, RULES_NAMES, type RulesName } from '../../../shared/rules/rule-sets.js';
import { queryValue, setTitle } from '../../app/address.js';
import { goToRoom } from '../../app/api.js';
import { requestedDisks } from '../../app/disk-count.js';
import { action } from '../../ui/action.js';
import { LightElement } from '../../ui/light-element.js';
import { describeDisks, describePuzzle, rulesWords } from '../../ui/puzzle/wording.js';
import '../records/records.css';
import { leaderboardPath } from '../records/wording.js';
import './leaderboard-card.js';

const rankedWithin = (rules: RulesName, disks: number): number =>
  Math.min(RULES[rules].maxDisks, Math.max(MIN_RANKED_DISKS, disks));

function tab(
  rules: RulesName,
  disks: number,
  isCurrent: boolean,
  text: string,
  label = text,
): TemplateResult {
  const path = leaderboardPath({ rules, disks: rankedWithin(rules, disks), day: null });
  return html`<a href=${path} aria-label=${label} aria-current=${isCurrent ? 'page' : nothing}>${text}</a>`;
}

/** `/leaderboards?disks=5&rules=classic` */
@customElement('leaderboards-page')
export default class LeaderboardsPage extends LightElement {
  override render(): TemplateResult {
    const rules = RULES_NAMES.find((name) => name === queryValue('rules')) ?? 'classic';
    const disks = rankedWithin(rules, requestedDisks());
    const puzzle = describePuzzle({ rules, puzzle: 'tower', disks, blindfold: false });
    // Only a solve that the server timed is ranked, so this is a room and not the practice page.
    const setTime = (): Promise<void> => goToRoom('rooms', { kind: 'practice', rules, disks, botPace: null });
    setTitle(msg(str`Leaderboard: ${puzzle}`));
    return html`<div class="page records narrow">
      <div class="row spread">
        <div>
          <h1>${msg('Leaderboards')}</h1>
          <p>${msg(str`Each player’s fastest tower: ${puzzle}.`)}</p>
        </div>
        <button class="primary" @click=${action(setTime)}>${msg('Set a time')}</button>
      </div>
      <nav class="words" aria-label=${msg('Rules')}>
        ${RULES_NAMES.map((name) => tab(name, disks, name === rules, rulesWords()[name].name))}
      </nav>
      <nav aria-label=${msg('Disks')}>
        ${rankedDiskCounts(rules).map((count) => tab(rules, count, count === disks, String(count), describeDisks(count)))}
      </nav>
      <leaderboard-card class="stack" .name=${`${disks}?rules=${rules}`}></leaderboard-card>
      <p class="note">
        ${msg('Races and “Set a time” count here. Practice does not, because your browser times it.')}
      </p>
    </div>`;
  }
}
