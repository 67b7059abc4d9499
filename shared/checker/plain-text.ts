/* eslint-disable no-control-regex -- a terminal's colour codes start with a control character */
const INVISIBLE = /\x1b\[[\d;]*[A-Za-z]|[\0\u200b-\u200f\ufeff]/g;
/** An ending that the next piece may continue: a number with thousands, a colour code, a word or a CRLF. */
const OPEN_END = /(\d+([,.'_\p{Zs}]\d{3})?[,.'_\p{Zs}])?(\x1b[[\d;]*[A-Za-z]?|[\p{L}\p{M}\d\0\r])*$/u;
/* eslint-enable no-control-regex */
const UNPLAIN = /[^ -~\n\t]/;
const OPEN_END_LIMIT = 64;

/** Takes colours, full-width forms and CRs out of a text that arrives in pieces, and never splits a word. */
export class PlainText {
  private carried = '';

  write(piece: string): string {
    const text = this.carried + piece;
    this.carried = OPEN_END.exec(text.slice(-OPEN_END_LIMIT))![0];
    const whole = text.slice(0, text.length - this.carried.length);
    // Joining makes a string of its own, which is much faster to scan than a slice of another.
    return plain([whole.slice(0, 1), whole.slice(1)].join(''));
  }

  end(): string {
    return plain(`${this.carried}\n`);
  }
}

function plain(text: string): string {
  return UNPLAIN.test(text) ? text.replace(INVISIBLE, '').replace(/\r\n?/g, '\n').normalize('NFKC') : text;
}
