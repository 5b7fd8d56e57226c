// The end of an evening, with the longest names and prizes.
import { raising } from './fundraiser.ts';
import { blackPng } from './pictures.ts';
import { AWKWARD } from './scenes.ts';

const PRIZE = 'Two nights for two at a country house hotel, with breakfast';
const DONOR = 'The Worshipful Company of Spectacle Makers';

export function branded(casino, sponsors) {
  // The first of them is dealt a blackjack, in the evening or in a final.
  casino.open({
    title: 'The Winter Ball',
    guests: AWKWARD,
    startingChips: 2_500_000,
    cards: 'AS 9H 9D KD 9C 9S',
  });
  for (let logo = 0; logo <= sponsors; logo++)
    casino.send('add-logo', {
      of: logo ? 'sponsor' : 'event',
      png: blackPng(90, 60),
      backing: 'light',
    });
  casino.plan({ guests: [PRIZE, PRIZE, PRIZE] });
  return casino.send('credit-donor', { prize: 'guests 1', donor: DONOR });
}

/** `level` share first place. */
function podium(casino, level) {
  AWKWARD.forEach((name, at) =>
    casino.serve(name, 'chips-in', { amount: at < level ? 9 : 8 - at }),
  );
  casino.send('open-podium', { of: 'guests' });
  for (const { place } of casino.ask('prizes').podiums.guests.steps.toReversed())
    casino.send('reveal-place', { of: 'guests', place });
  return casino;
}

const startFinal = (casino, count) =>
  casino.send('start-final', {
    guests: casino.standings.slice(0, count).map(({ id }) => id),
    chips: 500,
    hands: 1,
  });

function raffle(casino) {
  casino.serve(AWKWARD[0], 'mark-guest', { presence: 'here' }).plan({ raffle: {} });
  casino.send('add-prize', { name: PRIZE });
  const [{ id: prize }] = casino.ask('prizes').raffle;
  return casino.send('credit-donor', { prize, donor: DONOR }).send('draw', { prize });
}

export const ENDINGS = {
  podium: (casino) => podium(casino, 1),
  'shared podium': (casino) => podium(casino, 2),
  'crowded podium': (casino) => podium(casino, 7),
  finalists(casino) {
    startFinal(casino, 7);
    for (let count = 1; count <= 7; count++) casino.send('introduce', { count });
    return casino;
  },
  champion: (casino) => startFinal(casino, 2).bet(100, 100).play('deal stand end-final'),
  raffle,
  thanks: (casino) => raffle(podium(casino, 1)).send('go-to-stage', { stage: 'goodnight' }),
  'fundraiser’s thanks': (casino) =>
    raising(ENDINGS.thanks(casino), {
      opening: 123_456_789,
      sponsor: { name: 'Harrow and Pembury Travel', thanked: true },
    }),
};
