import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { setTitle } from '../../app/address.js';
import { action } from '../../ui/action.js';
import { LightElement } from '../../ui/light-element.js';
import '../broadcast/broadcast-page.css';
import { Programme } from './programme.js';
import '../broadcast/race-broadcast.js';
import '../broadcast/rising-cheers.js';
import '../room/reaction-bar.js';
import type { Show } from './show.js';
import './watch-page.css';

interface Label {
  badge: string;
  title: string;
  invitation: string;
  link: string;
}

function labelOf({ kind, id }: Show): Label {
  switch (kind) {
    case 'live':
      return {
        badge: msg('Live'),
        title: msg(str`Room ${id}`),
        invitation: msg('Join this room'),
        link: `r/${id}`,
      };
    case 'solve':
      return {
        badge: msg('Replay'),
        title: msg('A recent solve from the leaderboards'),
        invitation: msg('Open this solve'),
        link: `solve/${id}`,
      };
    case 'bots':
      return {
        badge: msg('Bots'),
        title: msg('Playing in your browser'),
        invitation: msg('Play a race'),
        link: './',
      };
  }
}

/** `/watch`, which always has something on. */
@customElement('watch-page')
export default class WatchPage extends LightElement {
  private readonly programme = new Programme(() => this.requestUpdate());

  override connectedCallback(): void {
    super.connectedCallback();
    setTitle(msg('Watch'));
    this.programme.start();
    // A page kept for the back button would still be counted as a watcher.
    addEventListener('pagehide', () => this.programme.stop());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.programme.stop();
  }

  override render(): TemplateResult {
    const { show } = this.programme;
    const race = show?.race;
    if (!race) return html`<h1 class="seeking muted">${msg('Looking for a race…')}</h1>`;
    // The bots go on if the network drops, and their duels have a chart.
    if (show.kind !== 'bots') void import('../../ui/chart/line-chart.js');
    const { client } = show;
    const { badge, title, invitation, link } = labelOf(show);
    return html`<div class="broadcast-page">
      <div class="row spread">
        <h1><span class="badge ${show.kind}">${badge}</span> ${title}</h1>
        <div class="row">
          ${client ? html`<reaction-bar .client=${client} .room=${client.state}></reaction-bar>` : nothing}
          <button class="small quiet" @click=${action(() => this.programme.next())}>${msg('Next')}</button>
          <a class="button small primary" href=${link}>${invitation}</a>
        </div>
      </div>
      ${keyed(
        show,
        html`<race-broadcast .race=${race} .source=${show} .elapsedMs=${show.elapsedMs}></race-broadcast>
          ${client ? html`<rising-cheers .source=${client}></rising-cheers>` : nothing}`,
      )}
    </div>`;
  }
}
