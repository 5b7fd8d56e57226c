// What a laptop's job lets it do. Every laptop judges each update alike, when its turn comes.
import type { Request } from '../../contract/requests/request.ts';
import type { Live } from '../../evening/live/live.ts';
import type { Update } from '../../evening/live/update.ts';
import type { Value } from '../../evening/live/values.ts';
import type { EveningRecord } from '../../evening/transfer/records/record.ts';
import { PERMISSIONS, type Actor } from '../permissions.ts';

export function actorAt({ values }: Live, laptop: string): Actor {
  const job = values.member?.[laptop]?.is.job ?? 'screen';
  return job === 'table' || values['was-hub']?.[laptop] ? 'dealer' : job;
}

/** `own` is whichever laptop it is about, or a hub. */
const MAY_SHARE: Record<Value['kind'], readonly Actor[] | 'hub' | 'own'> = {
  hub: ['dealer'],
  member: 'hub',
  removed: 'hub',
  'was-hub': [],
  address: 'own',
  pin: ['dealer'],
  cap: 'hub',
  hold: ['dealer', 'desk'],
  seats: 'own',
  waiting: ['dealer', 'desk'],
  look: ['dealer', 'desk', 'screen'],
  setting: ['dealer'],
  prizes: 'hub',
  order: 'hub',
  'last-hands': 'hub',
  scene: 'hub',
};

export const takesOver = ({ values }: Update, author: string): boolean =>
  values.some((each) => each.kind === 'hub' && each.is.laptop === author);

/** Less whatever its laptop's job does not allow. */
export function permitted(update: Update, author: string, live: Live): Update {
  const isHub = takesOver(update, author) || Boolean(live.values['was-hub']?.[author]);
  const actor = isHub ? 'dealer' : actorAt(live, author);

  function mayRecord({ kind, origin }: EveningRecord): boolean {
    if (actor === 'dealer') return true;
    // Before it first gives its address, it hands in any copy of the evening that it had.
    if (origin.table !== author) return !live.values.address?.[author];
    if (kind === 'note' || kind === 'round') return kind === 'note';
    const permission = PERMISSIONS[origin.type as Request['type']] as
      { from?: readonly Actor[] } | undefined;
    return (
      actor === 'desk' &&
      (permission?.from?.includes(actor) ?? ['presence', 'printed'].includes(kind))
    );
  }
  function mayShare(value: Value): boolean {
    const who = MAY_SHARE[value.kind];
    if (value.kind === 'hub') return value.is.laptop === author;
    return typeof who === 'string'
      ? isHub || (who === 'own' && value.of === author)
      : who.includes(actor);
  }
  return {
    ...update,
    records: update.records.filter(mayRecord),
    values: update.values.filter(mayShare),
  };
}
