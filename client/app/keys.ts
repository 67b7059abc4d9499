import type { KeyAction } from '../ui/controls.js';
import { Stored } from './storage.js';

/** Keys go by their place on the keyboard, so the fingering is the same on every layout. */
export const DEFAULT_KEYS: Record<KeyAction, string> = {
  A: 'Digit1',
  B: 'Digit2',
  C: 'Digit3',
  AB: 'KeyD',
  AC: 'KeyF',
  BA: 'KeyS',
  BC: 'KeyL',
  CA: 'KeyJ',
  CB: 'KeyK',
  restart: 'KeyR',
  undo: 'KeyU',
  hint: 'KeyH',
  // Last, so that a key which the player has given to something above stays with that.
  D: 'Digit4',
  AD: 'KeyE',
  BD: 'KeyW',
  CD: 'KeyI',
  DA: 'KeyC',
  DB: 'KeyX',
  DC: 'KeyM',
};

const ACTIONS = Object.keys(DEFAULT_KEYS) as KeyAction[];

export const keyBindings = new Stored('keys', DEFAULT_KEYS);
// Keys that a player bound before an action existed may include its own, which then takes one that is free.
for (const action of ACTIONS.filter((one) => actionOf(keyBindings.value[one]) !== one))
  keyBindings.change({ [action]: Object.values(DEFAULT_KEYS).find((code) => !actionOf(code)) });
/** What is printed on each key, as far as this browser has told or shown. */
export const keyCaps = new Stored<Record<string, string>>('key-caps', {});

/** For keys that type nothing, whose names would need translating. */
const SYMBOLS: Record<string, string> = {
  ArrowLeft: '←',
  ArrowUp: '↑',
  ArrowRight: '→',
  ArrowDown: '↓',
  Backspace: '⌫',
  Delete: '⌦',
};

const TYPED_INTO = 'textarea, select, dialog, input:not([type=checkbox], [type=radio], [type=range])';

/** The numpad's digits count as the top row's. */
export function codeOf(event: KeyboardEvent): string {
  return event.code.replace(/^Numpad(?=\d)/, 'Digit');
}

export function actionOf(code: string): KeyAction | undefined {
  return ACTIONS.find((action) => keyBindings.value[action] === code);
}

function capOf(code: string): string {
  return keyCaps.value[code] ?? SYMBOLS[code] ?? code.replace(/^(Key|Digit)/, '');
}

export function keyLabel(action: KeyAction): string {
  return capOf(keyBindings.value[action]);
}

export function learnKeyCap(code: string, character: string): void {
  const cap = character.toUpperCase();
  // The top row of a French keyboard types `&é"`, but has the digits printed on it too.
  if (code.startsWith('Digit') || !/^\S$/u.test(cap) || capOf(code) === cap) return;
  keyCaps.change({ [code]: cap });
}

export function listenForKeys(act: (action: KeyAction) => boolean): () => void {
  const listener = (event: KeyboardEvent): void => {
    const typing = event.composedPath().some((node) => node instanceof Element && node.matches(TYPED_INTO));
    if (typing || event.isComposing || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    const code = codeOf(event);
    const action = actionOf(code);
    if (action === undefined || !act(action)) return;
    event.preventDefault();
    if (!event.shiftKey) learnKeyCap(code, event.key);
  };
  addEventListener('keydown', listener);
  return () => removeEventListener('keydown', listener);
}

// Only Chromium tells the layout, and only on a secure page. Elsewhere each key is learnt when first pressed.
const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } };
keyboard?.getLayoutMap().then(
  (layout) => Object.values(keyBindings.value).forEach((code) => learnKeyCap(code, layout.get(code) ?? '')),
  () => undefined,
);
