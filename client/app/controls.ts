import { ContextProvider } from '@lit/context';
import { controlsContext, type Controls } from '../ui/controls.js';
import { keyBindings, keyCaps, keyLabel, listenForKeys } from './keys.js';
import { preferences } from './preferences.js';
import { playDiskSound, playSound } from './sounds.js';

/** Hands this browser's keys and sounds to every element in `root`, and again when they change. */
export function provideControls(root: HTMLElement): void {
  const controls = (): Controls => {
    return { knowsRules: preferences.value.knowsRules, keyLabel, listenForKeys, playSound, playDiskSound };
  };
  const provider = new ContextProvider(root, { context: controlsContext, initialValue: controls() });
  for (const stored of [preferences, keyBindings, keyCaps])
    stored.subscribe(() => provider.setValue(controls()));
}
