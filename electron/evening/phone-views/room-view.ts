// What the evening tells every phone alike.
import type { ChipsGame, RoomView } from '../../contract/crowd/phone-views.ts';
import type { Voting } from '../../contract/crowd/views.ts';
import type { ClockView } from '../../contract/table-games/views.ts';
import type { Evening } from '../../core/evening.ts';
import type { Guest } from '../../core/guests/guest.ts';
import type { Ranked } from '../../core/guests/ranking.ts';
import { pick } from '../../core/pick.ts';
import { hasNoTable } from '../../features/laptops/view.ts';
import { openBetting, takesPhonesChips } from '../../features/phone-bets/bets.ts';
import { closingOf } from '../../features/prizes/last-hands.ts';
import { roomRoundView } from '../../features/room-round/room-view.ts';
import { bettingChips } from '../../features/table/chip-rack.ts';
import { playOnShow } from '../../features/table/play.ts';
import { latestDeal } from '../../features/table/table.ts';
import { featureFields } from '../views/feature-fields.ts';
import { momentOf } from './moment.ts';

const LEADERS = 10;

/** The number of the table at which phones play for chips. A desk that is the hub has none, unless it deals a room round. */
export const chipsTableOf = (evening: Evening): number | null =>
  takesPhonesChips(evening) && !hasNoTable(evening) ? evening.ownLaptop.number : null;

/** No bet is taken on the next round while the projector is still showing this one. */
export function chipsGame(
  evening: Evening,
  isBehind: boolean,
  clock: ClockView | null,
): ChipsGame | null {
  const { table, settings, show, ownLaptop } = evening;
  if (!table || chipsTableOf(evening) === null) return null;
  return {
    table: ownLaptop.number,
    // After the last hand no bet is asked for, although the dealer may yet deal on.
    betting: isBehind || closingOf(evening).handsLeft === 0 ? null : openBetting(table),
    chips: bettingChips(settings, show.chips),
    // A phone keeps the last result until the next deal, however soon the dealer sweeps it away.
    roomRound:
      table.crowd.game === 'room-round'
        ? pick(
            roomRoundView(playOnShow(evening), latestDeal(table)),
            'number',
            'phase',
            'next',
            'cards',
            'dealer',
            'asked',
            'answered',
            'results',
          )
        : null,
    clock: isBehind ? null : clock,
  };
}

export function roomFacts(
  evening: Evening,
  ranked: readonly Ranked<Guest>[],
): Omit<RoomView, keyof Voting | 'tables' | 'table' | 'game' | 'pointsLeaders' | 'otherAddresses'> {
  const { crowd, guests, prizes, settings } = evening;
  return {
    ...featureFields('room', evening),
    evening: evening.id,
    language: settings.language,
    title: settings.title,
    cloth: evening.show.felt,
    mode: crowd.mode === 'chips' ? 'chips' : 'points',
    needsCodes: crowd.needsCodes,
    moment: momentOf(evening),
    chipsTable: chipsTableOf(evening),
    rankBy: prizes.plan.rankBy,
    chipLeaders: ranked
      .slice(0, LEADERS)
      .map(({ entrant, rank, score }) => ({ rank, score, name: guests.nameOnProjector(entrant) })),
    raffle: prizes.plan.raffle,
    turnHands: settings.turnHands,
  };
}
