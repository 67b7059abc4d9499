#!/usr/bin/env node
// Only the flags are declared here. Each action imports its command, so that `solve` never loads a server.
import { Command, Option } from 'commander';
import { CodedError } from '../../shared/coded-error.js';
import type { SolveOptions } from './solve.js';

/** The command could not do its job. 1 is left for a command's own "no", such as an illegal move list. */
const EXIT_REFUSED = 2;

const program = new Command('hanoi-race')
  .description('Real-time multiplayer Tower of Hanoi')
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : EXIT_REFUSED));

program
  .command('solve')
  .description('print the shortest solve, or count it, look into it or verify it')
  .argument('<disks>', 'how many disks, 1 to 64')
  .addOption(
    new Option('--method <method>', 'the solver').choices(['iterative', 'recursive']).default('iterative'),
  )
  .addOption(
    new Option('--format <format>', 'how to print').choices(['arrow', 'disk', 'json']).default('arrow'),
  )
  .option('--from <position>', "each disk's peg, largest disk first, such as AAB (default: all on A)")
  .option('--to <position>', 'the goal, written the same way (default: all on C)')
  .addOption(new Option('--count', 'print only the number of moves').conflicts(['at', 'verify']))
  .addOption(new Option('--at <k>', 'print only move number k, counting from 1').conflicts('verify'))
  .option('--verify', 'play every move through the rule engine and report')
  .action(async (disks: string, options: SolveOptions) => (await import('./solve.js')).solve(disks, options));

// A reader that has seen enough, such as `head`, closes the pipe. That is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit();
  program.error(`error: Cannot write the output (${error.message}).`);
});

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof CodedError)) throw error;
  program.error(`error: ${error.message}`);
}
