import { Router } from 'express';
import type { Services } from '../services.js';

export function eventRoutes(services: Services): Router {
  void services;
  return Router();
}
