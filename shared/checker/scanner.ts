import { DISK_WORDS, FROM_WORDS, TO_WORDS } from './vocabulary.js';

/** What stands between a field and the one before it. */
interface Wording {
  /** Hashes of all of it, of its words on the field's line, and of its last two words. */
  readonly gap: number;
  readonly words: number;
  readonly lead: number;
  /** 1 after `->` or "to", -1 after `<-` or "from", and otherwise 0. */
  readonly direction: number;
  /** Whether its last word is "disk". */
  readonly isDisk: boolean;
}

/** A number, a lone letter or a peg's name: something that may be part of a move. */
export interface Field extends Wording {
  /** A letter is a capital, and a name is in small letters. */
  readonly value: number | string;
  readonly isNumber: boolean;
  readonly line: number;
  /** How many fields come before it on its line. */
  readonly column: number;
}

export interface FieldSink {
  field(field: Field): void;
  /** The end of a line that has fields or words, with a hash of the words after its last field. */
  lineEnd(line: number, words: number, fields: number): void;
}

const [DIGIT, CAPITAL, SMALL, OTHER_SCRIPT, LINE_END, SPACE, MARK] = [1, 2, 3, 4, 5, 6, 7];
const [RIGHT_ARROW, LEFT_ARROW, OPENING, CLOSING, HEADING] = [8, 9, 10, 11, 12];
const KINDS: readonly (readonly [kind: number, pattern: RegExp])[] = [
  [DIGIT, /\d/],
  [CAPITAL, /(?=\p{Lu})\p{Script=Latin}/u],
  [SMALL, /\p{Script=Latin}/u],
  [OTHER_SCRIPT, /[\p{L}\p{M}]/u],
  [LINE_END, /\n/],
  [RIGHT_ARROW, /[>→⇒⟶➔➜➡]/],
  [LEFT_ARROW, /[<←]/],
  [OPENING, /\(/],
  [CLOSING, /\)/],
  [HEADING, /#/],
  // Emphasis and quotes come and go within one list.
  [SPACE, /[\s*`"']/],
];
const knownKinds = new Uint8Array(0x10000);

function classify(character: string): number {
  return KINDS.find(([, pattern]) => pattern.test(character))?.[0] ?? MARK;
}

function kindOf(code: number): number {
  return (knownKinds[code] ||= classify(String.fromCharCode(code)));
}

function kindAt(text: string, at: number): number {
  return at < text.length ? kindOf(text.charCodeAt(at)) : SPACE;
}

export const mix = (hash: number, code: number): number => (Math.imul(hash, 31) + code) & 0x3fffffff;
/** The `gap` of a field that follows a comma and nothing else. */
export const COMMA_GAP = mix(0, 0x2c);
/** Setting this bit makes a Latin capital small. */
const SMALL_BIT = 0x20;
const hashOf = (word: string): number =>
  Array.from(word, (letter) => letter.charCodeAt(0) | SMALL_BIT).reduce(mix);

const [FROM, TO, DISK, ORDINAL] = [-1, 1, 2, 3];
const MEANINGS = new Map([
  ...FROM_WORDS.map((word) => [hashOf(word), FROM] as const),
  ...TO_WORDS.map((word) => [hashOf(word), TO] as const),
  ...DISK_WORDS.map((word) => [hashOf(word), DISK] as const),
  ...['st', 'nd', 'rd', 'th'].map((suffix) => [hashOf(suffix), ORDINAL] as const),
]);
const NEXT_THOUSANDS = /[,.'_ ]\d{3}(?!\d)/y;

function startsThousands(text: string, at: number): boolean {
  NEXT_THOUSANDS.lastIndex = at;
  return NEXT_THOUSANDS.test(text);
}

/** What counts as a field in one text, besides numbers and letters. */
export interface Lexicon {
  /** The words that may name pegs, in small letters. */
  readonly names: ReadonlySet<string>;
  /** Where pegs are capitals, a small "a" is a word: "a disk", "de A a C". */
  readonly smallAIsWord: boolean;
  readonly pegs: number;
}

/** Cuts plain text into fields and the wording between them. */
export class Scanner {
  line = 1;
  private column = 0;
  private gap = 0;
  private words = 0;
  private lead = 0;
  private lastWord = 0;
  /** In `hanoi(2, A, B, C)`, the function's name leads every field. */
  private callee = 0;
  private direction = 0;
  private isDisk = false;
  /** The wording before an open parenthesis. If that closes on words alone, as `(smallest)` does, they never were. */
  private beforeAside: Wording | null = null;
  /** Until a step number has reached 999, `1,200` is two numbers, as in a row of from, to and step. */
  private countsThousands = false;

  constructor(
    private readonly sink: FieldSink,
    private readonly lexicon: Lexicon,
  ) {}

  write(text: string): void {
    for (let at = 0; at < text.length;) {
      const code = text.charCodeAt(at);
      const kind = kindOf(code);
      if (kind === SPACE) at++;
      else if (kind === DIGIT) at = this.readNumber(text, at);
      else if (kind === CAPITAL && kindAt(text, at + 1) > OTHER_SCRIPT && code < 0x80)
        this.emitLetter(text.charCodeAt(at++));
      else if (kind <= OTHER_SCRIPT) at = this.readWord(text, at, kind);
      else {
        if (kind === LINE_END) this.endLine();
        else this.readMark(kind, code, at === 0 || text.charCodeAt(at - 1) !== 0x20);
        at++;
      }
    }
  }

  private readNumber(text: string, start: number): number {
    let value = 0;
    let at = start;
    for (; kindAt(text, at) === DIGIT; at++) {
      value = value * 10 + text.charCodeAt(at) - 0x30;
    }
    for (; this.countsThousands && startsThousands(text, at); at += 4) {
      value = value * 1000 + Number(text.slice(at + 1, at + 4));
    }
    if (value === 999) this.countsThousands = true;
    this.emit(value);
    return at;
  }

  /** A word ends where the script changes or a capital starts another, as in `柱A`, `PegA` and `AMove`. */
  private readWord(text: string, start: number, firstKind: number): number {
    const first = text.charCodeAt(start);
    let hash = first | SMALL_BIT;
    let end = start + 1;
    const kind = firstKind === CAPITAL && kindAt(text, end) === SMALL ? SMALL : firstKind;
    for (; end < text.length; end++) {
      const code = text.charCodeAt(end);
      if (kindOf(code) !== kind || (kind === CAPITAL && kindAt(text, end + 1) === SMALL)) break;
      hash = mix(hash, code | SMALL_BIT);
    }
    const { names } = this.lexicon;
    const name = names.size > 0 ? text.slice(start, end).toLowerCase() : '';
    if (end === start + 1 && this.isLetter(first, text, end)) this.emitLetter(first);
    else if (name !== '' && names.has(name)) this.emit(name);
    else if (end === start + 2 && this.isPegLetter(first) && this.isPegLetter(text.charCodeAt(start + 1))) {
      this.emitLetter(first);
      this.emitLetter(text.charCodeAt(start + 1));
    } else this.addWord(hash);
    return end;
  }

  /** The n of `n = 3` is no peg, nor is another letter than a peg's with a digit after it, as in `P1`. */
  private isLetter(code: number, text: string, next: number): boolean {
    if (code >= 0x80 || code === 0x6e || (code === 0x61 && this.lexicon.smallAIsWord)) return false;
    return this.isPegLetter(code) || kindAt(text, next) !== DIGIT;
  }

  /** For the code of a letter. */
  private isPegLetter(code: number): boolean {
    return (code | SMALL_BIT) < 0x61 + this.lexicon.pegs;
  }

  private addWord(hash: number): void {
    const meaning = MEANINGS.get(hash);
    if (meaning === ORDINAL) return;
    if (meaning === FROM || meaning === TO) this.direction = meaning;
    this.isDisk = meaning === DISK;
    this.gap = mix(this.gap, hash);
    this.words = mix(this.words, hash);
    this.lead = mix(this.lastWord, hash);
    this.lastWord = hash;
  }

  private readMark(kind: number, code: number, isAttached: boolean): void {
    if (kind === RIGHT_ARROW) this.direction = TO;
    else if (kind === LEFT_ARROW) this.direction = FROM;
    else if (kind === HEADING) this.words = mix(this.words, code);
    else if (kind === OPENING) {
      const { gap, words, lead, direction, isDisk } = this;
      this.beforeAside = { gap, words, lead, direction, isDisk };
      this.callee = isAttached ? this.lastWord : 0;
    } else if (kind === CLOSING) {
      this.callee = 0;
      if (this.beforeAside !== null) return void Object.assign(this, this.beforeAside, { beforeAside: null });
    }
    this.gap = mix(this.gap, code);
    this.lead = this.lastWord = 0;
  }

  private endLine(): void {
    if (this.column > 0 || this.words !== 0) this.sink.lineEnd(this.line, this.words, this.column);
    this.line++;
    // After a mark a new line is only layout, as in an array that wraps.
    this.gap ||= LINE_END;
    this.column = this.callee = 0;
    this.forgetWords();
  }

  private emitLetter(code: number): void {
    this.emit(String.fromCharCode(code & ~SMALL_BIT));
  }

  private emit(value: number | string): void {
    const { line, words, direction, isDisk } = this;
    const lead = this.lead || this.callee;
    // All arrows that point the same way are one wording.
    const gap = words === 0 && direction !== 0 ? direction : this.gap;
    const isNumber = typeof value === 'number';
    this.sink.field({ value, isNumber, line, column: this.column++, gap, words, lead, direction, isDisk });
    this.gap = 0;
    this.forgetWords();
  }

  private forgetWords(): void {
    this.words = this.lead = this.lastWord = this.direction = 0;
    this.isDisk = false;
    this.beforeAside = null;
  }
}
