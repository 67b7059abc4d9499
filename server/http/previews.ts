import type { PageName } from '../../shared/routes.js';

/** What a link shows in a chat. It names no room or person, because previews are fetched by strangers. */
export const PREVIEWS: Record<PageName, [title: string, description: string]> = {
  home: ['hanoi-race', 'Race friends at the Tower of Hanoi, watch a solve, or practise against the bot.'],
  room: ['Join my Tower of Hanoi race', 'Take a seat or watch. No account needed.'],
  practice: ['Practise the Tower of Hanoi', 'Race the clock, your best or a bot.'],
  solo: ['Tower of Hanoi, solo', 'You, the tower and the clock.'],
  learn: ['Learn the Tower of Hanoi', 'From the two rules to a perfect five disks, by playing.'],
  watch: ['Watch the Tower of Hanoi', 'A live race, or the next best thing.'],
  daily: ['The daily Tower of Hanoi puzzle', 'The same for everyone, and one try.'],
  solver: ['The Tower of Hanoi solver', 'Watch any solve, see why it works, and check your own.'],
  me: ['Your Tower of Hanoi times', 'Your history, bests and averages, for your eyes only.'],
  leaderboards: ['Tower of Hanoi leaderboards', 'The fastest solves, to watch and to race.'],
  help: ['Tower of Hanoi help', 'The rules, the keys, and what is stored about you.'],
  replay: ['A Tower of Hanoi replay', 'Every board, at the pace it was played.'],
  solve: ['Beat my Tower of Hanoi time', 'Race the ghost of this solve, move for move.'],
  match: ['A Tower of Hanoi match', 'The standings, and every round to replay.'],
  results: ['Tower of Hanoi results', 'A room’s races, for its host alone.'],
  'new-event': ['Set up a Tower of Hanoi event', 'A lesson, homework or an open contest.'],
  event: ['Join my Tower of Hanoi event', 'Play at your own pace. No account needed.'],
  missing: ['Page not found', 'There is nothing at this address.'],
};
