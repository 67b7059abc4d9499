// `ws` exports its framer, but its types leave that out.
import 'ws';

declare module 'ws' {
  export const Sender: { frame(payload: Buffer, options: { fin: boolean; opcode: number }): Buffer[] };
}
