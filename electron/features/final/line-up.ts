import { BOX_NUMBERS } from '../../contract/limits.ts';
import type { LineUp } from '../../contract/prizes/views.ts';
import type { Evening } from '../../core/evening.ts';
import { rankGuests, standingOf } from '../prizes/index.ts';

const USUAL_HANDS = 7;

/** Who plays the final unless the host changes it: the best placed who have not gone home. */
export function finalLineUp({ guests, prizes, settings }: Evening): LineUp {
  const eligible = rankGuests(guests.all(), prizes.plan.rankBy).filter(
    ({ entrant }) => entrant.presence === 'here',
  );
  const [last, next] = eligible.slice(BOX_NUMBERS.length - 1);
  const tied =
    next && next.rank === last?.rank ? eligible.filter(({ rank }) => rank === next.rank) : [];
  const sure = eligible.slice(0, BOX_NUMBERS.length).filter(({ rank }) => rank !== tied[0]?.rank);
  return {
    finalists: sure.map((listed) => standingOf(listed, null)),
    tied: tied.map((listed) => standingOf(listed, null)),
    chips: settings.startingChips,
    hands: USUAL_HANDS,
  };
}
