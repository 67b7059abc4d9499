import { announce } from './announce.js';

/** Shows a passing message over the page, without moving anything on it. */
export function toast(text: string): void {
  const element = Object.assign(document.createElement('p'), { className: 'toast', textContent: text });
  element.addEventListener('animationend', () => element.remove());
  document.querySelector('.toast')?.remove();
  // An open dialog covers the page, and all that is outside it.
  (document.querySelector('dialog[open]') ?? document.querySelector('main')!).append(element);
  announce(text);
}

/** Lets `work` run, and tells the player if it is refused. */
export function toastFailure(work: Promise<unknown>): void {
  work.catch((error: unknown) => toast((error as Error).message));
}
