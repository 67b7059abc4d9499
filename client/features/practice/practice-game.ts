import { Ghost } from '../../../shared/race/bots.js';
import { LocalRace } from '../../../shared/race/local-race.js';
import { DAY_MS } from '../../../shared/records/day.js';
import { fewestMoves, movesNeeded } from '../../../shared/rules/distance.js';
import { drawPuzzle } from '../../../shared/rules/draw.js';
import { reverseOf, type Move } from '../../../shared/rules/move.js';
import { makePlainPuzzle, parsePlainPuzzle, type Puzzle } from '../../../shared/rules/puzzle.js';
import { RULES } from '../../../shared/rules/rule-sets.js';
import { pagePath } from '../../app/address.js';
import {
  savedGame,
  type Best,
  type Rival,
  type RivalKind,
  type SavedGame,
} from '../../app/practice-records.js';
import { bestFor } from './bests.js';
import { makeRival } from './rivals.js';
import { makeQuery, type Setup } from './setup.js';
import { withSplits } from './splits.js';

/** Storage is written this long after a move at the latest, so that no key waits for it. */
const SAVE_MS = 1000;

const addressOf = (setup: Setup): string => `${pagePath()}?${makeQuery(setup)}`;

/** One attempt: its race, its rival, its splits, and its copy in storage. */
export class PracticeGame {
  readonly race: LocalRace;
  readonly fewestMoves: number;
  /** As it stood when this game was set up. */
  readonly best: Best | null;
  needed: number;
  hinted: boolean;
  splitsMs: number[];
  private saveTimer: number | null = null;

  private constructor(
    readonly setup: Setup,
    readonly puzzle: Puzzle,
    readonly rival: Rival | null,
    saved?: SavedGame,
  ) {
    this.race = new LocalRace(puzzle, () => Date.now(), { rival: rival && new Ghost(rival.log), saved });
    this.fewestMoves = fewestMoves(puzzle);
    this.best = bestFor(setup);
    this.needed = movesNeeded(puzzle, this.race.position);
    this.hinted = saved?.hinted ?? false;
    this.splitsMs = saved?.splitsMs ?? [];
  }

  static fresh(setup: Setup, rivalKind: RivalKind, previous?: Puzzle): PracticeGame {
    const puzzle = setup.given ?? drawPuzzle(setup, (count) => Math.floor(Math.random() * count), previous);
    return new PracticeGame(setup, puzzle, makeRival(rivalKind, puzzle, bestFor(setup)));
  }

  /** The game that was left unfinished at this address, within the last day. */
  static resume(setup: Setup): PracticeGame | null {
    const { game } = savedGame.value;
    if (game?.address !== addressOf(setup) || Date.now() - game.startedAtMs! > DAY_MS) return null;
    return new PracticeGame(setup, parsePlainPuzzle(game.puzzle), game.rival, game);
  }

  /** A drawn puzzle is not shown until its clock runs. */
  get isCovered(): boolean {
    return !this.race.started && this.setup.puzzle !== 'tower' && !this.setup.given;
  }

  /** The moves that an undo would take. Working that out is left to the rules that need it. */
  get undoCost(): number {
    const last = this.race.log.at(this.race.moves - 1);
    return last && RULES[this.puzzle.rules].breach(reverseOf(last.move)) ? this.race.undoMoves().length : 1;
  }

  reveal(): void {
    this.race.start();
    this.saveSoon();
  }

  move(move: Move): boolean {
    if (!this.race.move(move)) return false;
    this.needed = movesNeeded(this.puzzle, this.race.position);
    this.splitsMs = withSplits(this.splitsMs, this.fewestMoves, this.needed, this.race.log.endMs);
    if (this.race.finished) this.discard();
    else this.saveSoon();
    return true;
  }

  takeHint(): void {
    this.hinted = true;
    if (this.race.started) this.saveSoon();
  }

  /** Writes what has changed since the last save, if anything has. */
  save(): void {
    if (!this.cancelSave()) return;
    const { setup, puzzle, rival, hinted, splitsMs, race } = this;
    const address = addressOf(setup);
    savedGame.replace({
      game: { ...race.save(), address, puzzle: makePlainPuzzle(puzzle), rival, hinted, splitsMs },
    });
  }

  /** Leaves alone a game that another tab has saved since. */
  discard(): void {
    this.cancelSave();
    if (savedGame.value.game?.startedAtMs === this.race.startedAtMs) savedGame.replace({ game: null });
  }

  private saveSoon(): void {
    this.saveTimer ??= window.setTimeout(() => this.save(), SAVE_MS);
  }

  private cancelSave(): boolean {
    if (this.saveTimer === null) return false;
    clearTimeout(this.saveTimer);
    this.saveTimer = null;
    return true;
  }
}
