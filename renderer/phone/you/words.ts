// Each of the guest's own figures comes with how it is worked out.
import type {
  ChipsLine,
  OwnView,
  PointsLine,
  RoomView,
} from '../../../electron/contract/crowd/phone-views.ts';
import type { Raffle } from '../../../electron/contract/prizes/plan.ts';
import { figure, signed } from '../../ui/formats.ts';
import { m } from '../../ui/messages.ts';
import { ordinal } from '../parts/words.ts';

export const waitingPlace = (place: number): string =>
  place === 1 ? m.phone_you_waiting_next() : ordinal(place);

export function placeHelp({ place, state }: OwnView, { rankBy, chipLeaders }: RoomView): string[] {
  const rule = rankBy === 'chips' ? m.phone_you_places_by_chips() : m.phone_you_places_by_gain();
  if (!place) {
    if (state !== 'confirmed') return [m.phone_you_place_unconfirmed()];
    return [chipLeaders.length === 0 ? m.phone_you_places_secret() : m.phone_you_no_place(), rule];
  }
  const move = place.climbed > 0 ? m.phone_you_places_up : m.phone_you_places_down;
  return [
    ...(place.climbed === 0 ? [] : [move({ count: Math.abs(place.climbed) })]),
    rule,
    ...(rankBy === 'gain' ? [m.phone_you_score({ score: signed(place.score) })] : []),
  ];
}

export function ticketsHelp({ free, chipsPerTicket, rounding, cap }: Raffle): string[] {
  const forChips = {
    down: m.phone_you_tickets_down,
    nearest: m.phone_you_tickets_nearest,
    up: m.phone_you_tickets_up,
  }[rounding];
  return [
    free > 0 && m.phone_you_tickets_free({ count: free }),
    chipsPerTicket !== null && forChips({ count: chipsPerTicket }),
    cap !== null && m.phone_you_tickets_cap({ most: figure(cap) }),
  ].filter((sentence) => sentence !== false);
}

export function chipsLineWords({ kind, round, change }: ChipsLine): string {
  if (!round) return m.phone_statement_line({ kind });
  const { number, isSpin } = round;
  const words = isSpin ? m.phone_statement_spin : m.phone_statement_round;
  if (kind === 'round-voided' || kind === 'round-undone' || kind === 'round-put-right')
    return words({ what: kind, number });
  if (kind !== 'round') return m.phone_statement_line({ kind });
  if (change === 0) return words({ what: 'level', number });
  return words({ what: change > 0 ? 'won' : 'lost', number });
}

export const pointsLineWhere = (line: PointsLine, hasTables: boolean): string =>
  hasTables ? m.phone_statement_in_round_at(line) : m.phone_statement_in_round(line);
