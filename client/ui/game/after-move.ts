import { noChange } from 'lit';
import { AsyncDirective, directive } from 'lit/async-directive.js';

class AfterMove extends AsyncDirective {
  private latest: (() => unknown) | undefined;
  private timer = 0;

  render(value: () => unknown): unknown {
    const isFirst = !this.latest;
    this.latest = value;
    if (isFirst) return value();
    this.timer ||= window.setTimeout(() => {
      this.timer = 0;
      if (this.isConnected) this.setValue(this.latest!());
    });
    return noChange;
  }
}

/** Shows `value` in a task of its own, so that a moved disk is drawn first. Changed text costs a layout, and a disk none. */
export const afterMove = directive(AfterMove);
