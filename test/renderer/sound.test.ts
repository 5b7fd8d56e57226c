import { expect, test } from 'vitest';
import { wholeBeat } from '../../electron/contract/table/beats.ts';
import { samplesOf, SOUNDS } from '../../renderer/projector/sound/sounds.ts';
import { changesBetween } from '../../renderer/projector/table/felt-changes.ts';
import { soundsBetween } from '../../renderer/projector/table/table-sounds.ts';
import { Casino } from '../support/casino.ts';

test.each(SOUNDS)('the %s sound is audible, does not clip, and ends without a click', (sound) => {
  const samples = samplesOf(sound);
  const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  expect(peak).toBeGreaterThan(0.1);
  expect(peak).toBeLessThan(1);
  expect(Math.abs(samples.at(-1))).toBeLessThan(0.001);
});

/** What `notice` makes of each picture that the projector shows for one command. */
function played(casino, command, notice) {
  let before = casino.felt;
  const { felt } = casino.play(command);
  return [...felt.beats, null].map((_, index) => {
    const beat = wholeBeat(felt.beats, index);
    const now = { ...felt, ...beat };
    const noticed = notice(before, now, beat);
    before = now;
    return noticed;
  });
}

const heard = (casino, command) =>
  played(casino, command, soundsBetween).map((sounds) => [...sounds].join('+'));
const table = (cards, settings) =>
  new Casino().open({ guests: ['Ada'], cards, ...settings }).bet(100);

test('a win is heard only after the card that brings it', () => {
  const casino = table('TS 6H 8D TC 9S', { preset: 'classic' });
  expect(heard(casino, 'deal')).toEqual(['card', 'card', 'card', 'card', '']);
  expect(heard(casino, 'stand')).toEqual(['turn', 'card', 'win+fanfare']);
  expect(heard(casino, 'undo')).toEqual(['']);
});

test('a blackjack has a fanfare, and a lost bet is swept away', () => {
  expect(heard(table('AS 9H KD'), 'deal')[2]).toBe('card+win+fanfare');
  expect(heard(table('TS 9H 8D TC').play('deal'), 'stand')).toEqual(['card', 'taken']);
});

test('a split pair moves apart before its first hand gets a card', () => {
  expect(played(table('8S 9H 8D 3C').play('deal'), 'split', changesBetween)).toEqual([
    [{ kind: 'split', box: 1, hand: 0 }, { kind: 'bet' }],
    [{ kind: 'guest-card', box: 1, hand: 0 }],
  ]);
});
