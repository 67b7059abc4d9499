// The yardstick for `solve --verify`: the same checked solve, with each peg as the bits of one integer.
import process from 'node:process';

function solve(disks) {
  const all = 2 ** disks - 1;
  const pegs = new Int32Array([all, 0, 0]);
  for (let move = 1; move <= all; move++) {
    const from = (move & (move - 1)) % 3;
    const to = ((move | (move - 1)) + 1) % 3;
    const disk = pegs[from] & -pegs[from];
    if (disk === 0 || (pegs[to] & (disk - 1)) !== 0) throw new Error(`Move ${move} is illegal.`);
    pegs[from] ^= disk;
    pegs[to] |= disk;
  }
  if (pegs[disks % 2 === 1 ? 2 : 1] !== all) throw new Error('The tower is not complete.');
  return all;
}

process.stdout.write(`${solve(Number(process.argv[2]))} moves\n`);
