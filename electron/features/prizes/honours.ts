// Who has been given what. Nothing counts until the room has been shown it.
import type { Honour } from '../../contract/exports/papers.ts';
import { teamForTheRoom, teamKey, teamWords } from '../../contract/guests/team-words.ts';
import { AWARDS, CONTESTS } from '../../contract/prizes/views.ts';
import type { Evening } from '../../core/evening.ts';
import { isContender, ownName, type NameOf } from '../../core/guests/guest.ts';
import { nameForTheRoom } from '../crowd/index.ts';
import { donorOfPrize, prizeFor, prizeForAward } from './plan.ts';
import { placeFeat, revealedPlaces } from './podium.ts';
import type { Award, RafflePrize } from './prizes.ts';
import { leftToWin, winningDraws } from './raffle.ts';
import { titleWords } from './words.ts';

interface GivenHonour extends Honour {
  readonly guests: readonly string[];
}

type Unwon = Pick<Honour, 'for' | 'prize'>;

/** A team is named for the room if its guests are. */
export const teamNamedAs = ({ guests }: Evening, nameOf: NameOf): ((team: string) => string) =>
  nameOf === guests.nameOnProjector ? teamForTheRoom : teamWords;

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
    return { guests: members.map(({ id }) => id), names: teams.map(teamNamedAs(evening, nameOf)) };
  }

  return [
    ...CONTESTS.flatMap((of) =>
      revealedPlaces(podiums[of]).map((won): GivenHonour => ({
        for: { kind: 'place', of, place: won.place },
        feat: placeFeat(evening, of, won, podiums[of]?.places ?? []),
        prize: prizeFor(prizes, of, won.place),
        ...(of === 'guests' ? toGuests : toTeams)(won.winners),
      })),
    ),
    ...awards.map((award): GivenHonour => ({
      for: { kind: 'award', award: award.kind },
      feat: { measure: award.kind, amount: award.amount },
      prize: prizeForAward(prizes, award.kind),
      ...toGuests(award.guests),
      names: namesAwarded(evening, award, nameOf),
    })),
    ...rafflePrizes.flatMap(({ id, name }): GivenHonour[] => {
      const prize = { name, donor: donorOfPrize(prizes, id) };
      const winners = winningDraws(prizes, id).map(({ guest }) => guest);
      return winners.length > 0
        ? [{ for: { kind: 'raffle' }, feat: null, prize, ...toGuests(winners) }]
        : [];
    }),
  ];
}

/** Each prize that was named and has no winner, and any podium that the room has seen only part of. */
export function unwonPrizes({ prizes }: Evening): Unwon[] {
  const { podiums, rafflePrizes, awards, plan } = prizes;
  const places = CONTESTS.flatMap((of) =>
    [1, 2, 3].flatMap((place): Unwon[] => {
      const isAmong = (won: readonly { place: number }[] = []): boolean =>
        won.some((each) => each.place === place);
      const prize = prizeFor(prizes, of, place);
      const isDue = prize !== null || isAmong(podiums[of]?.places);
      if (!isDue || isAmong(revealedPlaces(podiums[of]))) return [];
      return [{ for: { kind: 'place', of, place }, prize }];
    }),
  );
  return [
    ...places,
    ...AWARDS.filter((kind) => !awards.some((award) => award.kind === kind))
      .map((kind): Unwon => ({
        for: { kind: 'award', award: kind },
        prize: prizeForAward(prizes, kind),
      }))
      .filter(({ prize }) => prize),
    ...(plan.raffle ? rafflePrizes : [])
      .flatMap((prize) => Array<RafflePrize>(leftToWin(prizes, prize)).fill(prize))
      .map(({ id, name }): Unwon => ({
        for: { kind: 'raffle' },
        prize: { name, donor: donorOfPrize(prizes, id) },
      })),
  ];
}

export function prizesNotGiven(evening: Evening): string[] {
  const all = unwonPrizes(evening).map(({ for: what, prize }) => {
    const title = titleWords(what).toLowerCase();
    return prize ? `${prize.name} (${title})` : title;
  });
  return [...Map.groupBy(all, (words) => words)].map(([words, { length }]) =>
    length > 1 ? `${length} × ${words}` : words,
  );
}
