// What the server accepts. Browsers import only the types, which keeps zod out of the page.
import * as z from 'zod/mini';
import { LANGUAGES, type Language } from '../languages.js';
import type { Settings } from '../race/state.js';
import { PUZZLE_KINDS } from '../rules/puzzle.js';
import { RULES_NAMES } from '../rules/rule-sets.js';
import {
  MAX_BOT_PACE,
  MAX_PACE,
  MAX_RACE_MS,
  MAX_ROUNDS,
  MIN_PACE,
  MAX_ROOM_DISKS,
  MAX_SEATS,
  MIN_BOT_PACE,
} from './limits.js';
import { REACTIONS, type Reaction } from './reactions.js';
import { Refusal } from './refusals.js';

z.config(z.locales.en());

const between = (least: number, most: number): z.core.$ZodCheck<number>[] => [z.gte(least), z.lte(most)];

export const botPace = z.number().check(...between(MIN_BOT_PACE, MAX_BOT_PACE));

export const settingsShape = {
  disks: z.int().check(...between(1, MAX_ROOM_DISKS)),
  seats: z.int().check(...between(1, MAX_SEATS)),
  puzzle: z.enum(PUZZLE_KINDS),
  rules: z.enum(RULES_NAMES),
  blindfold: z.boolean(),
  botPace: z.nullable(botPace),
  ladderBots: z.boolean(),
  timeLimitMs: z.nullable(z.int().check(...between(1000, MAX_RACE_MS))),
  winner: z.enum(['fastest', 'fewest']),
  rounds: z.nullable(z.int().check(...between(1, MAX_ROUNDS))),
  mixed: z.boolean(),
  rising: z.boolean(),
  lastStretch: z.boolean(),
  headStarts: z.boolean(),
  listed: z.boolean(),
  locked: z.boolean(),
  realNames: z.boolean(),
  reactions: z.boolean(),
} satisfies { [Key in keyof Settings]: z.ZodMiniType<Settings[Key]> };

export const arrivalSchema = z.object({
  name: z.optional(z.string()),
  /** That of a name that has to be made up. */
  language: z.optional(z.enum(Object.keys(LANGUAGES) as Language[])),
  /** Stay out of the seats. */
  watch: z.optional(z.boolean()),
  /** Be labelled as a bot. */
  bot: z.optional(z.boolean()),
  /** This connection shows the room to others, and has no board to race on. */
  projector: z.optional(z.boolean()),
});
export type Arrival = z.infer<typeof arrivalSchema>;

export const commandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.enum(['start', 'end', 'sit', 'stand', 'leave', 'giveUp', 'wait']) }),
  z.object({ type: z.literal('resync') }),
  z.object({ type: z.literal('ready'), ready: z.boolean() }),
  z.object({ type: z.literal('configure'), settings: z.partial(z.strictObject(settingsShape)) }),
  z.object({ type: z.literal('rename'), name: z.string(), personId: z.optional(z.string()) }),
  z.object({ type: z.literal('remove'), personId: z.string() }),
  z.object({
    type: z.literal('setPace'),
    personId: z.string(),
    pace: z.nullable(z.number().check(...between(MIN_PACE, MAX_PACE))),
  }),
  z.object({ type: z.literal('react'), reaction: z.enum(Object.keys(REACTIONS) as Reaction[]) }),
]);
export type Command = z.infer<typeof commandSchema>;

/** Parses a payload at the edge, or throws a refusal that names the first wrong field. */
export function parsePayload<Parsed>(schema: z.ZodMiniType<Parsed>, payload: unknown): Parsed {
  const result = schema.safeParse(payload);
  if (result.success) return result.data;
  const { path, message } = result.error.issues[0]!;
  throw new Refusal('malformed', path.length > 0 ? `${path.join('.')}: ${message}` : message);
}
