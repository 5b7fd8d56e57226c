import { figure, signed } from '../../contract/figures.ts';
import type {
  AwardView,
  Contest,
  PodiumStep,
  PodiumView,
  PrizeGiving,
  Winners,
} from '../../contract/prizes/views.ts';
import type { DrawView } from '../../contract/projector-view.ts';
import type { Evening } from '../../core/evening.ts';
import type { NameOf } from '../../core/guests/guest.ts';
import { pick } from '../../core/pick.ts';
import { finalPlaces } from './final-places.ts';
import { namesAwarded, teamNamedAs } from './honours.ts';
import { donorOfPrize, prizeFor, prizeForAward } from './plan.ts';
import { placeFeat, placeScore, topThree } from './podium.ts';
import type { Award, Podium } from './prizes.ts';
import { drumFor, leftToWin, prizeNameOf, ticketsIn } from './raffle.ts';

/** A whole final table, which is as many as can be read from the back of a room. */
const MOST_WINNERS_NAMED = 7;
const NAMES_ON_REEL = 24;

export const winnersOf = <Winner>(
  all: readonly Winner[],
  name: (winner: Winner) => string,
  most = MOST_WINNERS_NAMED,
): Winners => ({
  names: all.slice(0, most).map(name),
  others: Math.max(0, all.length - most),
});

export const podiumSteps = (
  evening: Evening,
  of: Contest,
  places: Podium['places'],
  nameOf: NameOf,
): PodiumStep[] =>
  places.map((won) => ({
    place: won.place,
    feat: placeFeat(evening, of, won, evening.prizes.podiums[of]?.places ?? places),
    prize: prizeFor(evening.prizes, of, won.place),
    ...winnersOf(won.winners, (winner) =>
      of === 'guests' ? nameOf(evening.guests.get(winner)) : teamNamedAs(evening, nameOf)(winner),
    ),
  }));

export const awardView = (evening: Evening, award: Award, nameOf: NameOf): AwardView => ({
  kind: award.kind,
  feat: { measure: award.kind, amount: award.amount },
  prize: prizeForAward(evening.prizes, award.kind),
  ...winnersOf(namesAwarded(evening, award, nameOf), (name) => name),
});

export function latestDraw(evening: Evening, nameOf: NameOf): DrawView | null {
  const { prizes, guests } = evening;
  const draw = prizes.draws.at(-1);
  if (!draw) return null;
  const winner = guests.get(draw.guest);
  const drum = drumFor(evening, null);
  const stride = Math.ceil(drum.length / NAMES_ON_REEL);
  return {
    id: draw.id,
    prize: { name: prizeNameOf(prizes, draw), donor: donorOfPrize(prizes, draw.prize) },
    winner: draw.absent ? null : { name: nameOf(winner), number: winner.number },
    reel: drum.filter((_, at) => at % stride === 0).map(({ guest }) => nameOf(guest)),
  };
}

/** Two scores are the same if they read the same. */
function scoreInWords(won: Podium['places'][number], among: Podium['places']): string {
  const score = placeScore(won, among);
  return typeof score === 'string' ? score : (won.rankBy === 'gain' ? signed : figure)(score);
}

function podiumView(evening: Evening, of: Contest): PodiumView {
  const [opened, now] = [evening.prizes.podiums[of], topThree(evening, of)];
  const asShown = (places: Podium['places']): string =>
    JSON.stringify(places.map((won) => [won.place, won.winners, scoreInWords(won, places)]));
  return {
    steps: podiumSteps(evening, of, opened?.places ?? now, evening.guests.distinctName),
    revealed: opened?.revealed ?? null,
    stale: opened !== null && asShown(opened.places) !== asShown(now),
  };
}

export function prizeGiving(evening: Evening): PrizeGiving {
  const { prizes, guests } = evening;
  const drum = drumFor(evening, null);
  return {
    podiums: { guests: podiumView(evening, 'guests'), teams: podiumView(evening, 'teams') },
    final: finalPlaces(evening),
    tickets: ticketsIn(drum),
    holders: drum.length,
    raffle: prizes.rafflePrizes.map((prize) => ({
      ...pick(prize, 'id', 'name'),
      quantity: prize.quantity ?? 1,
      left: leftToWin(prizes, prize),
      draws: prizes.draws
        .filter((draw) => draw.prize === prize.id)
        .map(({ id, guest, absent }) => ({
          id,
          absent,
          ...pick(guests.get(guest), 'name', 'number'),
        })),
    })),
    donors: Object.fromEntries(prizes.donors.map(({ prize, donor }) => [prize, donor])),
    awarded: prizes.awards.map((award) => awardView(evening, award, guests.distinctName)),
  };
}
