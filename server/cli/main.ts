#!/usr/bin/env node
import { Command } from 'commander';

const program = new Command('hanoi-race').description('Real-time multiplayer Tower of Hanoi');

await program.parseAsync();
