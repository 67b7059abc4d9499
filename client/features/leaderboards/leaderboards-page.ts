import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { MIN_RANKED_DISKS } from '../../../shared/protocol/limits.js';
import { RANKED_DISK_COUNTS } from '../../../shared/records/category.js';
import { setTitle } from '../../app/address.js';
import { requestedDisks } from '../../app/disk-count.js';
import { LightElement } from '../../ui/light-element.js';
import '../records/records.css';
import './leaderboard-card.js';

/** `/leaderboards?disks=5` */
@customElement('leaderboards-page')
export default class LeaderboardsPage extends LightElement {
  override render(): TemplateResult {
    const disks = Math.max(MIN_RANKED_DISKS, requestedDisks());
    const tabs = RANKED_DISK_COUNTS.map(
      (count) =>
        html`<a
          href="leaderboards?disks=${count}"
          aria-label="${count} disks"
          aria-current=${count === disks ? 'page' : nothing}
          >${count}</a
        >`,
    );
    setTitle(`Leaderboard: ${disks} disks`);
    return html`<div class="page records narrow">
      <div class="row spread">
        <div>
          <h1>Leaderboards</h1>
          <p>Each player’s fastest tower of ${disks} disks.</p>
        </div>
        <a class="button small" href="practice?disks=${disks}">Set a time</a>
      </div>
      <nav aria-label="Disks">${tabs}</nav>
      <leaderboard-card class="stack" .name=${String(disks)}></leaderboard-card>
    </div>`;
  }
}
