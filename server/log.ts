/** The part of pino that the server uses. */
export type Log = Record<'info' | 'warn' | 'error', (details: object, message: string) => void>;
