// Evenings at roulette, stopped at a moment worth looking at.
import { isOutside, PLACES } from '../../electron/games/roulette/places.ts';
import { raising } from './fundraiser.ts';
import { blackPng } from './pictures.ts';
import { stake, withCrowd } from './room-scenes.ts';
import { placeChips, spinTo } from './roulette.ts';
import { AWKWARD, SEVEN } from './scenes.ts';

const BETS = [
  { red: 100 },
  { '17-18': 25, odd: 50 },
  { 'dozen-2': 200 },
  { 17: 25 },
  { '13-14-16-17': 50, 32: 25 },
  { 'column-3': 100, '0-2': 25 },
  { black: 50, high: 50 },
];

function boxesBet(casino) {
  for (const [at, places] of BETS.entries()) placeChips(casino, at + 1, places);
  return casino;
}

function afterSpins(casino) {
  casino.send('change-game', { game: 'roulette' });
  for (const pocket of ['5', '20', '14', '26', '9', '0', '32'])
    spinTo(placeChips(casino, 1, { red: 25 }), pocket).send('hurry');
  return boxesBet(casino);
}

const atTheBoxes = (casino, settings) =>
  casino.open({
    title: 'The Winter Ball',
    guests: SEVEN,
    startingChips: 2000,
    roulette: true,
    ...settings,
  });

/** Each guest has one outside bet and two inside, which between them cover nearly every place. */
function crowdBets(casino) {
  const { wheel, minBet } = casino.evening.settings;
  const { true: outside, false: inside } = Object.groupBy(PLACES[wheel], isOutside);
  const bets = casino.crowd.map((guest, at) => ({
    guest,
    box: null,
    amount: (3 + (at % 5)) * minBet,
    places: {
      [outside[at % outside.length]]: (1 + (at % 5)) * minBet,
      [inside[(at * 7) % 37]]: minBet,
      [inside[37 + ((at * 11) % (inside.length - 37))]]: minBet,
    },
  }));
  return stake(casino, bets);
}

const withRoom = (casino, settings) =>
  crowdBets(afterSpins(withCrowd(casino, { roulette: true, ...settings })));

function awkwardRoom(casino) {
  withRoom(casino, {
    title: 'The Worshipful Company’s Midwinter Charity Ball',
    guests: AWKWARD,
    wheel: 'double-zero',
    startingChips: 500_000,
    minBet: 25,
    maxBet: 100_000,
  });
  placeChips(casino, 1, { '13-14-16-17': 20_000 });
  placeChips(casino, 4, { 17: 5000 });
  casino.send('add-logo', { of: 'event', png: blackPng(90, 60), backing: 'light' });
  raising(casino, { opening: 1_234_550 });
  return casino;
}

export const ROULETTE_SCENES = {
  'roulette-betting': (casino) => afterSpins(atTheBoxes(casino)),
  'roulette-results': (casino) => spinTo(afterSpins(atTheBoxes(casino)), '17').send('hurry'),
  'roulette-real-wheel': (casino) =>
    boxesBet(
      atTheBoxes(casino, { realWheel: true }).send('change-game', { game: 'roulette' }),
    ).send('deal'),
  'roulette-room-betting': (casino) =>
    withRoom(casino).send('deal-itself', { on: true }).send('hold', { on: true }),
  'roulette-room-results': (casino) => spinTo(withRoom(casino), '17').send('hurry'),
  'roulette-long-results': (casino) => spinTo(awkwardRoom(casino), '17').send('hurry'),
};

/** The rules scene turns to roulette's page by itself. */
export const roulettePayouts = (casino) =>
  atTheBoxes(casino, { wheel: 'double-zero' }).send('change-show', {
    show: { scene: 'how-to-play' },
  });
