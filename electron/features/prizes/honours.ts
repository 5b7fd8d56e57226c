// Who has been given what. Nothing counts until the room has been shown it.
import type { Honour } from '../../contract/exports/papers.ts';
import { teamKey, teamWords } from '../../contract/guests/team-words.ts';
import {
  AWARD_NAMES,
  AWARDS,
  CONTESTS,
  featWords,
  PLACE_NAMES,
  type Contest,
} from '../../contract/prizes/views.ts';
import type { Evening } from '../../core/evening.ts';
import { isContender, ownName, type NameOf } from '../../core/guests/guest.ts';
import { nameForTheRoom } from '../crowd/index.ts';
import { donorOfPrize, prizeFor, prizeForAward } from './plan.ts';
import { placeMeasure, placeScore, revealedPlaces } from './podium.ts';
import type { Award, RafflePrize } from './prizes.ts';
import { leftToWin, winningDraws } from './raffle.ts';

interface GivenHonour extends Honour {
  readonly guests: readonly string[];
}

const placeTitle = (of: Contest, place: number): string =>
  `${PLACE_NAMES[place - 1]} ${of === 'guests' ? 'place' : 'team'}`;

/** The names of an award's winners: first the guests, and then the players from the crowd. */
export const namesAwarded = (
  { guests, crowd }: Evening,
  award: Award,
  nameOf: NameOf,
): string[] => [
  ...award.guests.map((id) => nameOf(guests.get(id))),
  ...(award.players ?? [])
    .flatMap((id) => crowd.players.get(id) ?? [])
    .map((player) => (nameOf === guests.nameOnProjector ? nameForTheRoom(player) : player.name)),
];

export function honoursOf(evening: Evening, nameOf: NameOf = ownName): GivenHonour[] {
  const { prizes, guests } = evening;
  const { podiums, rafflePrizes, awards } = prizes;
  const toGuests = (ids: readonly string[]): Pick<GivenHonour, 'guests' | 'names'> => ({
    guests: ids.map((id) => guests.idOf(id)),
    names: ids.map((id) => nameOf(guests.get(id))),
  });
  function toTeams(teams: readonly string[]): Pick<GivenHonour, 'guests' | 'names'> {
    const keys = new Set(teams.map(teamKey));
    const members = guests
      .all()
      .filter((each) => isContender(each) && keys.has(teamKey(each.team)));
    return { guests: members.map(({ id }) => id), names: teams.map(teamWords) };
  }

  return [
    ...CONTESTS.flatMap((of) =>
      revealedPlaces(podiums[of]).map((won) => ({
        title: placeTitle(of, won.place),
        feat: `${placeScore(won, podiums[of]?.places ?? [])} ${placeMeasure(evening, of, won)}`.trim(),
        prize: prizeFor(prizes, of, won.place),
        ...(of === 'guests' ? toGuests : toTeams)(won.winners),
      })),
    ),
    ...awards.map((award) => ({
      title: AWARD_NAMES[award.kind],
      feat: featWords(award.kind, award.amount),
      prize: prizeForAward(prizes, award.kind),
      ...toGuests(award.guests),
      names: namesAwarded(evening, award, nameOf),
    })),
    ...rafflePrizes.flatMap(({ id, name }) => {
      const prize = { name, donor: donorOfPrize(prizes, id) };
      const winners = winningDraws(prizes, id).map(({ guest }) => guest);
      return winners.length > 0 ? [{ title: 'Raffle', feat: '', prize, ...toGuests(winners) }] : [];
    }),
  ];
}

/** Each prize that was named and has no winner, and any podium that the room has seen only part of. */
export function unwonPrizes({ prizes }: Evening): Pick<Honour, 'title' | 'prize'>[] {
  const { podiums, rafflePrizes, awards, plan } = prizes;
  const places = CONTESTS.flatMap((of) =>
    [1, 2, 3].flatMap((place) => {
      const isAmong = (won: readonly { place: number }[] = []): boolean =>
        won.some((each) => each.place === place);
      const prize = prizeFor(prizes, of, place);
      const isDue = prize !== null || isAmong(podiums[of]?.places);
      if (!isDue || isAmong(revealedPlaces(podiums[of]))) return [];
      return { title: placeTitle(of, place), prize };
    }),
  );
  return [
    ...places,
    ...AWARDS.filter((kind) => !awards.some((award) => award.kind === kind))
      .map((kind) => ({ title: AWARD_NAMES[kind], prize: prizeForAward(prizes, kind) }))
      .filter(({ prize }) => prize),
    ...(plan.raffle ? rafflePrizes : [])
      .flatMap((prize) => Array<RafflePrize>(leftToWin(prizes, prize)).fill(prize))
      .map(({ id, name }) => ({
        title: 'Raffle',
        prize: { name, donor: donorOfPrize(prizes, id) },
      })),
  ];
}

export function prizesNotGiven(evening: Evening): string[] {
  const all = unwonPrizes(evening).map(({ title, prize }) =>
    prize ? `${prize.name} (${title.toLowerCase()})` : title.toLowerCase(),
  );
  return [...Map.groupBy(all, (words) => words)].map(([words, { length }]) =>
    length > 1 ? `${length} × ${words}` : words,
  );
}
