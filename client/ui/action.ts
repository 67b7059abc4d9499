// The one way in which a page acts: once for a double click, with a sign while it waits, and a word if refused.
import { describeRefusal } from '../locales/refusals.js';
import { toast } from './toast.js';

export const DOUBLE_CLICK_MS = 500;
const DOUBLE_TAP_PIXELS = 24;

let pending = 0;
let isTouch = false;
let lastClick: MouseEvent | null = null;
/** True at first, because the click that led to this page may have a second half too. */
let lastClickActed = true;

/** Shows that the page is waiting for `work`, and tells the player if it is refused. */
export function run(work: Promise<unknown>): void {
  const count = (change: number): unknown =>
    document.body.classList.toggle('waiting', (pending += change) > 0);
  count(1);
  work.catch((error: unknown) => toast(describeRefusal(error))).finally(() => count(-1));
}

/** A listener for a button's click or a form's submit. The button is busy until `work` is done. */
export function action(work: () => unknown): (event: Event) => void {
  return (event) => {
    event.preventDefault();
    const button = (event as SubmitEvent).submitter ?? (event.target as Element).closest('button')!;
    lastClickActed = true;
    if (button.hasAttribute('aria-busy')) return;
    button.setAttribute('aria-busy', 'true');
    run(new Promise((resolve) => resolve(work())).finally(() => button.removeAttribute('aria-busy')));
  };
}

/** Opens a page of this site. It never resolves, so that the action stays busy until this page has gone. */
export function goTo(path: string): Promise<never> {
  location.assign(new URL(path, document.baseURI));
  return new Promise(() => undefined);
}

function followsLastClick({ timeStamp, x, y }: MouseEvent): boolean {
  if (lastClick === null) return false;
  const distance = Math.hypot(x - lastClick.x, y - lastClick.y);
  return timeStamp - lastClick.timeStamp < DOUBLE_CLICK_MS && distance < DOUBLE_TAP_PIXELS;
}

// By the second click, the first may have put anything under the pointer, so the whole page ignores it.

function ignoreSecondPress(event: PointerEvent): void {
  isTouch = event.pointerType !== 'mouse';
  if (lastClickActed && followsLastClick(event)) event.stopPropagation();
}

function ignoreSecondClick(event: MouseEvent): void {
  // A mouse counts its clicks in `detail`, which is 0 for a key. Not every browser counts taps.
  const isSecond = event.detail > 1 || (event.detail === 1 && isTouch && followsLastClick(event));
  if (lastClickActed && isSecond) {
    event.preventDefault();
    event.stopPropagation();
  } else if (event.type === 'click') {
    lastClick = event;
    lastClickActed = false;
  }
}

addEventListener('pointerdown', ignoreSecondPress, { capture: true });
addEventListener('mousedown', ignoreSecondClick, { capture: true });
addEventListener('click', ignoreSecondClick, { capture: true });
