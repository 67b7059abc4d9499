// A plain event is one of Socket.IO's that has no namespace or callback, as nearly all of the traffic is.

/** Engine.IO's packet type for whatever it carries for Socket.IO. */
export const MESSAGE = '4';
/** Socket.IO's packet type for an event, which its JSON follows. */
export const EVENT = '2';
const PREFIX = MESSAGE + EVENT;

/** `json` is an array of the event's name and values. */
export function makePlainEvent(json: string): string {
  return PREFIX + json;
}

/** The event's name and values, or null for any other packet. */
export function parsePlainEvent(text: string): unknown[] | null {
  try {
    return text.startsWith(`${PREFIX}[`) ? (JSON.parse(text.slice(PREFIX.length)) as unknown[]) : null;
  } catch {
    // Socket.IO will fail on it too, and end the connection.
    return null;
  }
}
