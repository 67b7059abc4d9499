import type { RequestHandler } from 'express';
import type { Services } from '../services.js';

/** 200 even without the database: races go on, and a balancer must not send their players away. */
export function health({ rooms, lease }: Services): RequestHandler {
  return (_, response) => {
    response.json({ status: 'ok', saving: rooms.services.saver.healthy && lease.healthy });
  };
}
