/** A number or a lone letter: something that may be a peg, a disk or a step number. */
export interface Field {
  /** Letters are in capitals. */
  readonly value: number | string;
  readonly line: number;
  /** A hash of everything since the previous field but spaces; 0 when there was nothing else. */
  readonly wording: number;
  /** A hash of only the words of that, and only those on this line. */
  readonly words: number;
  /** Positive after `->` or "to", negative after `<-` or "from". */
  readonly direction: number;
}

export interface FieldSink {
  field(field: Field): void;
  /** A line that has words, but no field. */
  prose(line: number): void;
}

const [DIGIT, CAPITAL, SMALL, OTHER_SCRIPT, LINE_END, SPACE, MARK] = [1, 2, 3, 4, 5, 6, 7];
const KINDS: readonly (readonly [kind: number, pattern: RegExp])[] = [
  [DIGIT, /\d/],
  [CAPITAL, /(?=\p{Lu})\p{Script=Latin}/u],
  [SMALL, /\p{Script=Latin}/u],
  [OTHER_SCRIPT, /[\p{L}\p{M}]/u],
  [LINE_END, /[\n\r]/],
  [SPACE, /\s/],
];
const knownKinds = new Uint8Array(0x10000);

function classify(character: string): number {
  return KINDS.find(([, pattern]) => pattern.test(character))?.[0] ?? MARK;
}

function kindOf(code: number): number {
  return (knownKinds[code] ||= classify(String.fromCharCode(code)));
}

/* eslint-disable no-control-regex -- a terminal's colour codes start with a control character */
const INVISIBLE = /\x1b\[[\d;]*[A-Za-z]|[\0\u200b-\u200f\ufeff]/g;
/** An ending that the next piece of text may continue. */
const OPEN_END = /(\d+([,.'_\p{Zs}]\d{3})?[,.'_\p{Zs}])?(\x1b[[\d;]*[A-Za-z]?|[\p{L}\d\0\r])*$/u;
/* eslint-enable no-control-regex */
const OPEN_END_LIMIT = 64;
const NEXT_THOUSANDS = /[,.'_ ]\d{3}(?!\d)/y;
const PEG_PAIR = /^[ABC]{2}$/i;

function startsThousands(text: string, at: number): boolean {
  NEXT_THOUSANDS.lastIndex = at;
  return NEXT_THOUSANDS.test(text);
}

export const mix = (hash: number, code: number): number => (Math.imul(hash, 31) + code) & 0x3fffffff;
const hashOf = (word: string): number => Array.from(word, (letter) => letter.charCodeAt(0)).reduce(mix);
const TO = hashOf('to');
const FROM = hashOf('from');

/** Cuts text, which may arrive in pieces, into fields and the wording between them. */
export class Scanner {
  private carried = '';
  private line = 1;
  private lastFieldLine = 0;
  private wording = 0;
  private words = 0;
  private direction = 0;
  /** Until a step number has reached 999, `1,200` is two numbers, as in a row of from, to and step. */
  private countsThousands = false;

  /** With `wordsAreFields`, whole words are fields too, for pegs called "left" or "spare". */
  constructor(
    private readonly sink: FieldSink,
    private readonly wordsAreFields: boolean,
  ) {}

  write(piece: string): void {
    const text = this.carried + piece;
    this.carried = OPEN_END.exec(text.slice(-OPEN_END_LIMIT))![0];
    this.scan(text.slice(0, text.length - this.carried.length));
  }

  end(): void {
    this.scan(`${this.carried}\n`);
  }

  private scan(raw: string): void {
    const text = raw.replace(INVISIBLE, '').normalize('NFKC');
    for (let at = 0; at < text.length;) {
      const code = text.charCodeAt(at);
      const kind = kindOf(code);
      if (kind === DIGIT) at = this.readNumber(text, at);
      else if (kind <= OTHER_SCRIPT) at = this.readWord(text, at, kind);
      else if (kind === LINE_END) at = this.readLineEnd(text, at);
      else if (kind === MARK) at = this.readMark(text, at);
      else at++;
    }
  }

  private readNumber(text: string, start: number): number {
    let value = 0;
    let at = start;
    for (; at < text.length && kindOf(text.charCodeAt(at)) === DIGIT; at++) {
      value = value * 10 + text.charCodeAt(at) - 0x30;
    }
    for (; this.countsThousands && startsThousands(text, at); at += 4) {
      value = value * 1000 + Number(text.slice(at + 1, at + 4));
    }
    if (value === 999) this.countsThousands = true;
    this.emit(value);
    return at;
  }

  /** A word ends where the script changes or a capital follows a small letter, as in `柱A` and `PegA`. */
  private readWord(text: string, start: number, firstKind: number): number {
    const first = text.charCodeAt(start);
    let hash = first;
    let end = start + 1;
    for (let kind = firstKind; end < text.length; end++) {
      const code = text.charCodeAt(end);
      if (kind === CAPITAL && kindOf(code) === SMALL) kind = SMALL;
      if (kindOf(code) !== kind) break;
      hash = mix(hash, code);
    }
    const length = end - start;
    if (length === 1 && first < 0x80) this.emitLetter(first);
    else if (this.wordsAreFields) this.emit(text.slice(start, end).toUpperCase());
    else if (length === 2 && (first | 0x20) <= 0x63 && PEG_PAIR.test(text.slice(start, end))) {
      this.emitLetter(first);
      this.emitLetter(text.charCodeAt(start + 1));
    } else {
      this.wording = mix(this.wording, hash);
      this.words = mix(this.words, hash);
      if (hash === TO) this.direction++;
      if (hash === FROM) this.direction--;
    }
    return end;
  }

  private readMark(text: string, at: number): number {
    const mark = text.charAt(at);
    this.wording = mix(this.wording, text.charCodeAt(at));
    if (mark === '>' || mark === '→') this.direction++;
    if (mark === '<' || mark === '←') this.direction--;
    return at + 1;
  }

  private readLineEnd(text: string, at: number): number {
    if (this.words !== 0 && this.lastFieldLine !== this.line) this.sink.prose(this.line);
    this.line++;
    this.words = 0;
    this.wording = mix(this.wording, 0x0a);
    return text.charAt(at) === '\r' && text.charAt(at + 1) === '\n' ? at + 2 : at + 1;
  }

  private emitLetter(code: number): void {
    this.emit(String.fromCharCode(code & ~0x20));
  }

  private emit(value: number | string): void {
    const { line, wording, words, direction } = this;
    this.sink.field({ value, line, wording, words, direction });
    this.lastFieldLine = line;
    this.wording = this.words = this.direction = 0;
  }
}
