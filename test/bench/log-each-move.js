// The yardstick for printing: the solver that everyone writes first.
import console from 'node:console';
import process from 'node:process';

function hanoi(disks, from, to, spare) {
  if (disks === 0) return;
  hanoi(disks - 1, from, spare, to);
  console.log(`${from}->${to}`);
  hanoi(disks - 1, spare, to, from);
}

hanoi(Number(process.argv[2]), 'A', 'C', 'B');
