// Updates whose turn has come, stored with the rows that they make.
import { Refused } from '../../contract/refusal.ts';
import { requireLive, type Received } from '../../evening/live/following.ts';
import { nameOf } from '../../evening/live/live.ts';
import { authorOf } from '../../evening/live/update.ts';
import type { EveningWriter } from '../../evening/writer.ts';
import { faultWords, type Log } from '../../storage/log.ts';
import { permitted } from './jobs.ts';

/** One that cannot be applied is stored without effect, or all that follow it would wait for ever. */
function store(writer: EveningWriter, updates: readonly Received[], log: Log): void {
  try {
    writer.act({ type: 'receive', updates });
  } catch (error) {
    if (error instanceof Refused && error.code === 'not-saved') throw error;
    const [only, second] = updates;
    if (!only || second) return updates.forEach((each) => store(writer, [each], log));
    log.warn(`Refused update ${only.place} of ${only.document}: ${faultWords(error)}`);
    const update = { ...only.update, records: [], values: [], logo: undefined };
    return void writer.act({ type: 'receive', updates: [{ ...only, update }] });
  }
  writer.act({ type: 'tidy-table', records: updates.flatMap(({ update }) => update.records) });
}

export function applyUpdates(writer: EveningWriter, batch: readonly Received[], log: Log): void {
  const { evening } = writer.requireOpen();
  const live = requireLive(evening);
  const isNew = ({ id }: { id: string }): boolean => !writer.store.records.get(evening.id, id);
  const updates = batch.map((received) => {
    const [sent, author] = [received.update, authorOf(received.document)];
    const update = permitted(sent, author, live);
    const refused = sent.records.filter((each) => !update.records.includes(each));
    if (update.values.length < sent.values.length || refused.some(isNew))
      log.warn(`Refused what ${nameOf(live, author)} sent, which its job does not allow`);
    return { ...received, update };
  });
  store(writer, updates, log);
}
