// What callers may take of a server. docs/limits.md lists these for operators.

/** What one address may hold or do. `--max-per-address` scales them all. */
export const PER_ADDRESS = {
  connections: 400,
  /** Enough for all those connections to keep trying while their room changes servers. */
  connectsPerMinute: 6000,
  roomsPerMinute: 400,
  openRooms: 1000,
  identitiesPerHour: 2000,
  wrongCodesPerMinute: 200,
  requestsPerMinute: 12_000,
};

export const PER_SERVER = {
  connections: 10_000,
  rooms: 5000,
};
