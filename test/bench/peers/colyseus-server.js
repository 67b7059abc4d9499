// The same game on Colyseus at its defaults: our rule engine, and the smallest schema that holds the boards.
import { Room, Server } from '@colyseus/core';
import { schema, t } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import console from 'node:console';
import process from 'node:process';
import { Board, moveOf, tower } from '../../../dist/shared/index.js';

const Seat = schema({ name: t.string(), position: t.uint32(), moves: t.uint16() }, 'Seat');
const Race = schema({ disks: t.uint8(), seats: t.array(Seat) }, 'Race');
const PEGS = [0, 1, 2];

class HanoiRoom extends Room {
  state = new Race();

  onCreate({ disks }) {
    this.state.disks = disks;
    this.onMessage(0, ({ userData }, [from, to]) => {
      if (!userData || !PEGS.includes(from) || !PEGS.includes(to)) return;
      const { board, seat } = userData;
      if (board.play(moveOf(from, to)) !== null) return;
      // Two bits for each disk.
      seat.position ^= (from ^ to) << (2 * (board.top(to) - 1));
      seat.moves++;
    });
  }

  onJoin(client, { name, watch }) {
    if (watch) return;
    const seat = new Seat({ name, position: 0, moves: 0 });
    client.userData = { seat, board: new Board(tower(this.state.disks)) };
    this.state.seats.push(seat);
  }
}

const port = Number(process.argv[2]);
const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define('hanoi', HanoiRoom);
await server.listen(port, '127.0.0.1');
console.log(`http://127.0.0.1:${port}`);
