const words = new Text();

/** Says `text` to a screen reader, in a task of its own so that a moved disk is drawn first. */
export function announce(text: string): void {
  setTimeout(() => {
    if (!words.isConnected) document.querySelector('#announcer')!.append(words);
    // Changed in place, which restyles nothing. The space makes the same words twice a change too.
    words.data = words.data === text ? `${text}\u00a0` : text;
  });
}
