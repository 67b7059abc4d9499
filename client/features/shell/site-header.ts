import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { routeOf } from '../../../shared/routes.js';
import { pagePath } from '../../app/address.js';
import { preferences } from '../../app/preferences.js';
import { action } from '../../ui/action.js';
import { icon, iconButton } from '../../ui/icon.js';
import { LightElement } from '../../ui/light-element.js';

type Link = [path: string, words: string];

function link([path, words]: Link): TemplateResult {
  return html`<a href=${path || './'} aria-current=${path === pagePath() ? 'page' : nothing}>${words}</a>`;
}

function links(): { main: Link[]; further: Link[] } {
  const play: Link = ['', msg('Play')];
  const help: Link = ['help', msg('Help')];
  // Most pages show the minimum, which a lesson keeps back.
  if (routeOf(pagePath()).page === 'event') return { main: [], further: [play, help] };
  return {
    main: [
      play,
      ['practice', msg('Practise')],
      ['learn', msg('Learn')],
      ['watch', msg('Watch')],
      ['daily', msg('Daily')],
      ['solver', msg('Solver')],
      ['me', msg('You')],
    ],
    further: [['leaderboards', msg('Leaderboards')], help],
  };
}

async function openPreferences(): Promise<void> {
  (await import('../player/preferences-form.js')).openPreferences();
}

/** The site's name, its links, the mute and Preferences. No events or CSS properties. */
@customElement('site-header')
export class SiteHeader extends LightElement {
  @state() private isOpen = false;
  private readonly preferences = preferences.watch(this);

  constructor() {
    super();
    // The header lasts as long as its window, so these are never removed.
    addEventListener('pointerdown', (event) => (this.isOpen &&= event.composedPath().includes(this)));
    addEventListener('keydown', ({ key }) => (this.isOpen &&= key !== 'Escape'));
    addEventListener('pagehide', () => (this.isOpen = false));
  }

  override render(): TemplateResult {
    const { muted } = this.preferences.value;
    const { main, further } = links();
    return html`<header class="site-header">
      <a class="brand" href="./" translate="no"><i></i>hanoi-race</a>
      <nav class=${this.isOpen ? 'open' : ''} aria-label=${msg('Site')}>
        <button
          class="quiet icon"
          aria-label=${msg('Menu')}
          aria-expanded=${this.isOpen}
          @click=${() => (this.isOpen = !this.isOpen)}
        >
          ${icon('menu')}
        </button>
        <div class="links">
          <div class="main">${main.map(link)}</div>
          <div class="further">${further.map(link)}</div>
        </div>
      </nav>
      <button
        class="quiet icon"
        aria-label=${msg('Mute')}
        aria-pressed=${muted}
        @click=${() => preferences.change({ muted: !muted })}
      >
        ${icon(muted ? 'muted' : 'sound')}
      </button>
      ${iconButton('sliders', msg('Preferences'), action(openPreferences))}
    </header>`;
  }
}
