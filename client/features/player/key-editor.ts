import { msg, str } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { KeyAction } from '../../ui/controls.js';
import { announce } from '../../ui/announce.js';
import { actionOf, codeOf, DEFAULT_KEYS, keyBindings, keyLabel, learnKeyCap } from '../../app/keys.js';
import { toast } from '../../ui/toast.js';
import { LightElement } from '../../ui/light-element.js';
import './key-editor.css';

const ACTIONS = 'A B C AB BA CA AC BC CB restart undo hint D AD BD CD DA DB DC'.split(' ') as KeyAction[];

function nameOf(action: KeyAction): string {
  if (action === 'restart') return msg('Restart');
  if (action === 'undo') return msg('Undo');
  if (action === 'hint') return msg('Hint');
  const [from, to] = [action.charAt(0), action.charAt(1)];
  return to ? msg(str`${from} to ${to}`) : msg(str`Peg ${from}`);
}

/** Keys that move the focus, or only change what the next key means. */
const PASSED_OVER = /^(Tab|Shift|Control|Alt|Meta|$)/;
/** Keys that work the page or the browser. */
const RESERVED = /^((Numpad)?Enter|Space|CapsLock|F\d)/;

function objectionTo(event: KeyboardEvent): string {
  if (event.ctrlKey || event.metaKey || event.altKey)
    return msg('Shortcuts belong to the browser. Press one key by itself.');
  return RESERVED.test(event.code)
    ? msg('The page needs that key. Press another, or Esc to keep the old one.')
    : '';
}

/** Rebinds the keys. No events or CSS properties. */
@customElement('key-editor')
export class KeyEditor extends LightElement {
  @state() private waiting: KeyAction | null = null;
  private readonly bindings = keyBindings.watch(this);

  override render(): TemplateResult {
    return html`<div class="row spread">
        <h3>${msg('Keys')}</h3>
        <button class="quiet small" @click=${() => this.bindings.replace(DEFAULT_KEYS)}>
          ${msg('Reset keys')}
        </button>
      </div>
      <p class="muted">
        ${msg('Press two pegs for a move, or one key for the whole move. Choose one to change it.')}
      </p>
      <div class="keys" @keydown=${this.bind} @focusout=${() => (this.waiting = null)}>
        ${ACTIONS.map(
          (action) =>
            html`<button
              class="small"
              aria-pressed=${this.waiting === action}
              @click=${(event: Event) => this.wait(action, event)}
            >
              ${nameOf(action)} <kbd>${this.waiting === action ? '…' : keyLabel(action)}</kbd>
            </button>`,
        )}
      </div>`;
  }

  private wait(action: KeyAction, { currentTarget }: Event): void {
    // Safari does not focus a button that is clicked.
    (currentTarget as HTMLElement).focus();
    this.waiting = action;
    const name = nameOf(action);
    announce(msg(str`Press the new key for ${name}`));
  }

  private bind(event: KeyboardEvent): void {
    const code = codeOf(event);
    if (this.waiting === null || PASSED_OVER.test(code)) return;
    // This also keeps Esc from closing the dialog.
    event.preventDefault();
    const objection = objectionTo(event);
    if (objection) {
      toast(objection);
      return;
    }
    if (code !== 'Escape') {
      learnKeyCap(code, event.key);
      // Whatever had the key takes the old one in exchange, so that nothing is left without.
      const displaced = actionOf(code) ?? this.waiting;
      this.bindings.change({ [displaced]: this.bindings.value[this.waiting], [this.waiting]: code });
    }
    this.waiting = null;
  }
}
