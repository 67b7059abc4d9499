/** Says `text` to a screen reader. */
export function announce(text: string): void {
  // A new node, so that the same words twice are spoken twice.
  document.querySelector('#announcer')!.replaceChildren(text);
}
