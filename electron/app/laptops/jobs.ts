// What a laptop's job lets it do. Every laptop judges each record alike, when its turn comes.
import type { Job } from '../../contract/laptops/views.ts';
import type { Request } from '../../contract/requests.ts';
import { editsWith, NO_EDITS, type Edit } from '../../evening/edits/edits.ts';
import { HUB_FIELDS } from '../../evening/edits/field-schemas.ts';
import { isMain, type Evening } from '../../evening/evening.ts';
import { hubOf, laptopOf, wasHub } from '../../evening/live/members.ts';
import type { EveningRecord } from '../../evening/transfer/records/record.ts';
import { PERMISSIONS, type Actor } from '../permissions.ts';

/** The app sends these by itself, at a desk too. */
const A_DESKS_OWN: readonly string[] = ['pass-holds', 'tidy-table', 'print'];

const actorFor = (job: Job | null | undefined): Actor =>
  job === 'desk' || job === 'screen' ? job : 'dealer';

/** A desk or a screen does the host's work only for as long as it is the hub. */
export const ownActor = (evening: Evening): Actor =>
  isMain(evening) ? 'dealer' : actorFor(laptopOf(evening, evening.ownLaptop.id)?.job);

export const actorAt = (evening: Evening, laptop: string): Actor =>
  hubOf(evening).laptop === laptop
    ? 'dealer'
    : actorFor(laptopOf(evening, laptop)?.job ?? 'screen');

/** Gives a function that says whether a laptop may send a record. `sent` are those that came with it. */
export function judgeOf(
  evening: Evening,
  author: string,
  sent: readonly EveningRecord[],
): (record: EveningRecord) => boolean {
  const claims = { edits: editsWith(NO_EDITS, sent) };
  // One that was restored from another's backup announces itself, and has that one's job.
  const { replaces = author } = laptopOf(evening, author) ?? laptopOf(claims, author) ?? {};
  if (wasHub(claims, author) || wasHub(evening, author) || wasHub(evening, replaces))
    return () => true;
  const job = (laptopOf(evening, author) ?? laptopOf(evening, replaces))?.job ?? 'screen';
  const actor = actorFor(job);

  return (record) => {
    const { kind, origin } = record;
    // A table may have merged a file.
    if (origin.table !== author && origin.table !== replaces) return actor === 'dealer';
    if (kind === 'note' || origin.type === 'upgrade-live') return true;
    if (kind === 'edit') {
      const { field, item, implied } = record;
      if (field === 'laptop')
        return item === author && (record as Edit<'laptop'>).value.job === job;
      if (field === 'seats' || field === 'signedOff') return item === author;
      if (HUB_FIELDS.includes(field))
        return field === 'hasRaffle' && implied === true && actor !== 'screen';
    }
    if (actor === 'dealer') return true;
    const permission = PERMISSIONS[origin.type as Request['type']] as
      { from: readonly Actor[] } | undefined;
    return (
      kind !== 'round' &&
      (permission?.from.includes(actor) ?? (actor === 'desk' && A_DESKS_OWN.includes(origin.type)))
    );
  };
}
