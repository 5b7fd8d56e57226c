import { describe, expect, onTestFinished, test } from 'vitest';
import { LANGUAGES } from '../../electron/contract/languages.ts';
import { storyWords } from '../../renderer/projector/replay/story-words.ts';
import { Casino } from '../support/casino.ts';
import { speak } from '../support/languages.ts';
import { ROOM_SCENES } from '../support/room-scenes.ts';
import { atRoulette, placeChips, spinTo } from '../support/roulette.ts';
import { adaDealt, SCENES } from '../support/scenes.ts';

const spun = (pocket) =>
  spinTo(placeChips(placeChips(atRoulette(), 1, { 17: 25 }), 2, { even: 50, odd: 50 }), pocket);

const ROUNDS = {
  'an insured split': (casino) =>
    casino
      .open({
        guests: ['Ada', 'Ben'],
        preset: 'classic',
        cards: '8S AS AH 8D KS 5C 3S TH 9D KD 2C',
      })
      .bet(100, 50)
      .play('deal')
      .send('insure', { box: 1, amount: 40 })
      .send('even-money', { box: 2 })
      .play('split double stand'),
  'a void round': (casino) => adaDealt(casino).play('void-round'),
  'a full table': SCENES.results,
  'backed splits': SCENES['backed-crowded-results'],
  'phones behind the boxes': ROOM_SCENES['crowd-results'],
  'a room round': ROOM_SCENES['room-long-results'],
  'a spin': () => spun('17').send('hurry'),
  'a zero': () => spun('0').send('hurry'),
  'a wheel that is turning': () => spun('17'),
};

function stepsOf(play) {
  const casino = play(new Casino());
  const [{ id: round }] = casino.ask('rounds', { limit: 1 }).rows;
  return casino.ask('round', { round }).steps;
}

describe.each(Object.entries(ROUNDS))('the replay of %s', (_, play) => {
  test('tells the room what the History tells the dealer', () => {
    const steps = stepsOf(play);
    expect(steps.length).toBeGreaterThan(0);
    // The room's sentences also mark where a name runs from right to left.
    const told = steps.map(({ facts }) => storyWords(facts).replace(/[\u2068\u2069]/g, ''));
    expect(told).toEqual(steps.map(({ words }) => words));
  });

  test('has a whole sentence for each step in every language', async () => {
    onTestFinished(() => speak('en-GB'));
    const steps = stepsOf(play);
    for (const language of LANGUAGES) {
      await speak(language);
      for (const { facts } of steps)
        expect(storyWords(facts)).toMatch(/^(?!.*(undefined|NaN|_)).+[.!]$/);
    }
  });
});

test('a replay names cards and writes figures as the room’s language does', async () => {
  onTestFinished(() => speak('en-GB'));
  await speak('de');
  const player = { name: 'Ada', hand: 2, isBehind: false };
  expect(
    storyWords([
      { kind: 'dealt', player, card: 'QH', makes: 'bust', total: 24 },
      { kind: 'room-bets', count: 1, amount: 1500 },
    ]),
  ).toBe('Ada (Hand 2) erhält Herz Dame, macht 24: überkauft. 1 Gast hat insgesamt 1.500 gesetzt.');
});
