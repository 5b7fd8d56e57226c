// These words say what the room is doing while there is no game.
import type { Moment, OwnView, PrizeWon } from '../../../electron/contract/crowd/phone-views.ts';
import { figure } from '../../ui/formats.ts';
import { m } from '../../ui/messages.ts';

export function momentWords(moment: Moment): { heading: string; words: string } {
  const kind = moment.kind === 'play' ? 'welcome' : moment.kind;
  const heading = m.phone_moment_heading({ kind });
  if (moment.kind === 'break') return { heading, words: moment.message ?? m.common_back_soon() };
  if (moment.kind === 'goodnight' && moment.isClosed)
    return { heading, words: m.phone_moment_closed() };
  return { heading, words: m.phone_moment({ kind }) };
}

export function prizeTitle({ for: won }: PrizeWon): string {
  if (won.kind === 'raffle') return m.phone_prize_raffle();
  if (won.kind === 'award') return m.common_award({ award: won.award });
  const title = won.of === 'guests' ? m.common_prize_place : m.phone_prize_team;
  return title({ place: won.place });
}

/** A guest has no use for a figure that is nothing to them, so each is left out until it is. */
export function ownFigures(own: OwnView, hasChips: boolean): { name: string; value: string }[] {
  return [
    hasChips && { name: m.phone_moment_chips(), value: figure(own.chips + own.staked) },
    own.place && {
      name: m.phone_moment_place(),
      value: m.phone_ordinal({ count: own.place.rank }),
    },
    own.points > 0 && { name: m.phone_moment_points(), value: figure(own.points) },
    own.tickets && { name: m.phone_moment_tickets(), value: figure(own.tickets.total) },
  ].filter((each) => each !== null && each !== false);
}
