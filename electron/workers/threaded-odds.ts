import type { OddsService } from '../app/odds-service.ts';
import { startThread, type Thread } from './rpc.ts';

/**
 * The thread starts with the first question, and stays: what it has worked out makes the next hint
 * quick. If it fails, so do its questions, and the next starts another.
 */
export function threadedOdds(entry: string): OddsService {
  let thread: Thread<OddsService> | undefined;

  function ensureService(): OddsService {
    if (!thread || thread.service.$closed) {
      thread = startThread<OddsService>(entry);
      thread.worker.unref();
    }
    return thread.service;
  }

  return {
    strategy: (rules) => ensureService().strategy(rules),
    advice: (rules, situation) => ensureService().advice(rules, situation),
  };
}
