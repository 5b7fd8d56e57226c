// Whether a laptop may have made a record, by the same declarations that the router goes by. Every laptop judges
// each record alike, when its turn comes.
import type { Evening } from '../core/evening.ts';
import { laptopOf, roleOfJob, staffDeviceOf, wasHub } from '../core/laptops/members.ts';
import { editsWith, NO_EDITS } from '../core/records/edits.ts';
import type { ValueOf } from '../core/records/fields.ts';
import type { EveningRecord, RecordOf } from '../core/records/record.ts';
import { isRoundRecord } from '../core/records/rounds.ts';
import { FEATURES } from '../evening/features.ts';

/** Gives a function that says whether a laptop may send a record. `sent` are those that came with it. */
export function authorshipCheck(
  evening: Evening,
  author: string,
  sent: readonly EveningRecord[],
): (record: EveningRecord) => boolean {
  const claims = { edits: editsWith(NO_EDITS, sent) };
  // A laptop that was restored from another's backup announces itself, and has the other's job.
  const { replaces = author } = laptopOf(evening, author) ?? laptopOf(claims, author) ?? {};
  if (wasHub(claims, author) || wasHub(evening, author) || wasHub(evening, replaces))
    return () => true;
  const job = (laptopOf(evening, author) ?? laptopOf(evening, replaces))?.job ?? 'screen';
  const role = roleOfJob(job);

  function mayEdit({ field, item, value, implied }: RecordOf<'edit'>): boolean | undefined {
    const { setBy, mayBeImplied } = FEATURES.fields[field] ?? {};
    if (setBy === 'hub') return Boolean(mayBeImplied && implied) && role !== 'screen';
    // No laptop gives itself another job.
    if (setBy === 'own-laptop')
      return item === author && (field !== 'laptop' || (value as ValueOf<'laptop'>).job === job);
    return setBy?.includes(role);
  }

  return (record) => {
    const { kind, origin } = record;
    // A table may have merged a file. Any laptop may have carried out a volunteer's entry, for a guest whom it holds.
    const staff = role !== 'screen' && staffDeviceOf(evening, origin.table);
    if (origin.table !== author && origin.table !== replaces && !staff) return role === 'dealer';
    if (kind === 'note' || origin.type === 'upgrade-live') return true;
    const { from = [], ownWorkOf = [] } = FEATURES.commands[origin.type] ?? {};
    const maySend =
      role === 'dealer' ||
      (!isRoundRecord(record) && [...from, ...ownWorkOf].includes(staff ? staff.job : role));
    return (kind === 'edit' ? mayEdit(record) : undefined) ?? maySend;
  };
}
