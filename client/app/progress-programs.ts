// The player's programs, which are part of their progress.
import { editOf, NO_PROGRAM, type Version } from '../../shared/progress/program.js';
import { MAX_PROGRAM_CHARACTERS, parseProgramKey, programKey } from '../../shared/progress/progress.js';
import { newToken } from '../connection/token.js';
import { progress } from './progress.js';

/** One task's program in one language, as one editor holds it. */
export class ProgramDraft {
  private readonly key: string;
  private readonly writer = newToken().slice(0, 10);
  private shown: Version | undefined;
  /** The editor holds a text that is kept nowhere else. */
  private isTooLong = false;
  private show?: (source: string | undefined) => void;

  constructor(task: string, language: string) {
    this.key = programKey(task, language);
    this.shown = this.versions[0];
  }

  /** What the editor should hold. Undefined until the player has written something. */
  get source(): string | undefined {
    return this.shown?.source;
  }

  /** What was written elsewhere without sight of this text, for the player to choose from. */
  get others(): Version[] {
    return this.versions.filter(({ source }) => source !== this.source);
  }

  /** Returns false, and keeps the last text, if this one is too long to keep. */
  save(source: string): boolean {
    this.isTooLong = source.length > MAX_PROGRAM_CHARACTERS;
    if (this.isTooLong) return false;
    if (source !== this.source) this.write(source);
    return true;
  }

  /** Ends the choice between the editor's text and `other`, with `source` as the program. */
  settle(other: Version, source: string): void {
    this.isTooLong = false;
    this.write(source, other);
    this.show?.(source);
  }

  /** Calls `show` whenever the editor should hold another text, as when it was edited elsewhere. Returns how to stop. */
  follow(show: (source: string | undefined) => void): () => void {
    this.show = show;
    return progress.subscribe(() => {
      const { versions, source } = this;
      if (this.isTooLong || versions.some((version) => version.source === source)) return;
      this.shown = versions[0];
      if (this.source !== source) show(this.source);
    });
  }

  private get versions(): Version[] {
    return (progress.value.programs[this.key] ?? NO_PROGRAM).versions;
  }

  private write(source: string, other?: Version): void {
    const seen = this.versions.filter((version) => [this.source, other?.source].includes(version.source));
    const edit = editOf(this.shown ? [this.shown, ...seen] : seen, this.writer, source, Date.now());
    this.shown = edit.versions[0];
    progress.add({ programs: { [this.key]: edit } });
  }
}

/** Marks a task as passed, and keeps the program that did it, whatever becomes of the draft. */
export function keepPass(task: string, language: string, source: string): void {
  const key = programKey(task, language);
  const last = progress.value.passes[key];
  if (source === last?.source || source.length > MAX_PROGRAM_CHARACTERS) return;
  const passedAtMs = Math.max(Date.now(), (last?.passedAtMs ?? 0) + 1);
  progress.add({ passes: { [key]: { source, passedAtMs } } });
}

/** Newest first. */
export function passedPrograms(): { task: string; language: string; source: string }[] {
  return Object.entries(progress.value.passes)
    .sort(([, one], [, other]) => other.passedAtMs - one.passedAtMs)
    .map(([key, { source }]) => ({ ...parseProgramKey(key), source }));
}
