import { counted, figure, listWords } from '../../contract/figures.ts';
import { sumOf } from '../../contract/lists.ts';
import type { Context, Warning } from '../../core/feature.ts';
import { isOverdrawn } from '../../core/guests/guest.ts';
import { check, warnIf } from '../../core/warnings.ts';
import { chipsAway } from './chips-away.ts';

/** A door is told nothing of anybody's chips. */
const isDoor = ({ sender }: Context): boolean => sender?.role === 'door';

export const chipsCounted: Warning = (evening, context) => {
  if (isDoor(context)) return [];
  const { guests } = evening;
  const away = chipsAway(evening);
  const total = sumOf(away, (guest) => guest.away);
  const who =
    away.length > 2
      ? `${figure(away.length)} guests`
      : listWords(away.map(({ id }) => guests.distinctName(guests.get(id))));
  const missing = `${who} still ${away.length > 1 ? 'have' : 'has'} ${counted(total, 'chip')} out, which would count as lost`;
  return [check('All the chips are back', away.length > 0 && missing, 'cashier')];
};

export const nobodyOverdrawn: Warning = ({ guests }, context) => {
  if (isDoor(context)) return [];
  const { length } = guests.all().filter(isOverdrawn);
  const missing = `${counted(length, 'guest')} spent the same chips twice, and cannot win`;
  return warnIf(length > 0, missing, 'guests');
};
