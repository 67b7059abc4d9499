// Changed text costs a layout, and a moved disk none. These directives keep the one out of the other's way.
import { noChange } from 'lit';
import { AsyncDirective, directive } from 'lit/async-directive.js';

/** Shows its first value at once. After that it shows the latest, when `schedule` says so. */
abstract class Deferred extends AsyncDirective {
  private latest: (() => unknown) | undefined;
  private isWaiting = false;

  protected abstract schedule(show: () => void): void;

  render(value: () => unknown): unknown {
    const isFirst = !this.latest;
    this.latest = value;
    if (isFirst) return value();
    if (!this.isWaiting) this.schedule(() => this.show());
    this.isWaiting = true;
    return noChange;
  }

  private show(): void {
    this.isWaiting = false;
    if (this.isConnected) this.setValue(this.latest!());
  }
}

class AfterMove extends Deferred {
  protected schedule(show: () => void): void {
    setTimeout(show);
  }
}

/** Shows `value` in a task of its own, so that a moved disk is drawn first. */
export const afterMove = directive(AfterMove);

const TURNS_PER_FRAME = 4;
const turns: (() => void)[] = [];

function takeTurns(): void {
  const due = turns.splice(0, TURNS_PER_FRAME);
  if (turns.length > 0) requestAnimationFrame(takeTurns);
  for (const show of due) show();
}

class InTurn extends Deferred {
  protected schedule(show: () => void): void {
    if (turns.push(show) === 1) requestAnimationFrame(takeTurns);
  }
}

/** For the rows of a long list: a few are shown in each frame, so that no frame is late. */
export const inTurn = directive(InTurn);
