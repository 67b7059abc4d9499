import { Task } from '@lit/task';
import type { ReactiveControllerHost } from 'lit';
import type { Daily } from '../../../shared/records/daily-answers.js';
import { callApi } from '../../app/api.js';

/** Today's daily, asked for again whenever the player comes back to the tab, which may be on another day. */
export function watchToday(host: ReactiveControllerHost): Task<[], Daily> {
  const task = new Task(host, { args: (): [] => [], task: () => callApi<Daily>('daily') });
  const refresh = (): void => {
    if (!document.hidden) void task.run();
  };
  host.addController({
    hostConnected: () => document.addEventListener('visibilitychange', refresh),
    hostDisconnected: () => document.removeEventListener('visibilitychange', refresh),
  });
  return task;
}
