/** All that people can say to each other. */
export const REACTIONS = {
  hello: '👋',
  'good luck': '🍀',
  'well played': '👏',
  wow: '😮',
  oops: '🙈',
  again: '🔁',
} as const;

export type Reaction = keyof typeof REACTIONS;
