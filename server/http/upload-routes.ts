import { Router } from 'express';
import type { Services } from '../services.js';

export function uploadRoutes(services: Services): Router {
  void services;
  return Router();
}
