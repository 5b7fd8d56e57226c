import { tableName } from '../contract/laptops/views.ts';
import { Refused } from '../contract/refusal.ts';
import type { Evening } from '../core/evening.ts';
import { summaryWords } from '../core/summary.ts';
import { FEATURES } from '../evening/features.ts';
import type { EveningWriter } from '../evening/writer.ts';
import { requireNoRivalHands } from '../features/final/index.ts';
import { figuresBeforeMerge, type Incoming } from '../features/laptops/merge-report.ts';

const RECORDS_A_STEP = 50;

/**
 * Adds a few records at a time, so that the table can be played between the steps. Each step is
 * stored whole. Ends with what the host should be told.
 */
export function* mergeSteps(writer: EveningWriter, incoming: Incoming): Generator<void, string> {
  const { records, table, title } = incoming;
  function requireSameEvening(): Evening {
    if (writer.requireOpen().id === incoming.evening) return writer.requireOpen();
    const message = `That file is of another evening, ${title}. A further table must start from this evening’s file.`;
    throw new Refused('not-found', message);
  }

  const before = figuresBeforeMerge(requireSameEvening(), writer.store.history);
  if (records.length === 0) return `${tableName(table)} has nothing new in that file.`;
  // A step sees only its own records, and would refuse the file after earlier steps were stored.
  requireNoRivalHands(requireSameEvening(), records);
  for (let from = 0; from < records.length; from += RECORDS_A_STEP) {
    writer.applyOwn({ type: 'add-records', records: records.slice(from, from + RECORDS_A_STEP) });
    // A file may be the first word that another laptop has taken over.
    writer.applyOwn({ type: 'release-crowd' });
    yield;
    requireSameEvening();
  }
  const { summary = '' } = writer.applyOwn({ type: 'merge-table', incoming, before }) ?? {};
  return `${summaryWords(FEATURES.summaries, summary, requireSameEvening())}.`;
}
