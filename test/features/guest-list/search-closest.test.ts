import { expect, test } from 'vitest';
import { search, searchClosest } from '../../../electron/features/guest-list/search.ts';
import { Casino } from '../../support/casino.ts';
import { seededDice } from '../../support/dice.ts';

const PARTS = ['an', 'Ö', 'de la ', 'mü', 'o’', 'ka', '李', 'ben', '-', 'ta'];
const MOST = 3;

test('the closest are those that a search of everybody finds, through renames, merges and removals', () => {
  const dice = seededDice(4);
  const word = (parts) => Array.from({ length: parts }, () => PARTS[dice(PARTS.length)]).join('');
  const name = () => `${word(2)}a ${word(2)}n`;
  const casino = new Casino().open();
  casino.send('import-guests', {
    guests: Array.from({ length: 200 }, (_, at) => ({ name: name(), team: `Table ${at % 9}` })),
  });
  let shortened = 0;
  for (let step = 0; step < 300; step++) {
    const { guests } = casino.writer.evening;
    const anybody = () => guests.all()[dice(guests.size)].id;
    if (step % 5 === 0)
      casino.attempt(
        ...[
          ['add-guest', { name: name() }],
          ['edit-guest', { guest: anybody(), changes: { name: name() } }],
          ['merge-guests', { guest: anybody(), duplicate: anybody() }],
          ['remove-guests', { guests: [anybody()] }],
        ][dice(4)],
      );
    const text = [word(1), word(2), `${word(1)} ${word(1)}`, String(dice(12))][dice(4)];
    const all = search(
      guests.all().map((entrant) => ({ entrant })),
      text,
    );
    const closest = searchClosest(guests, text, MOST);
    const furthest = all[MOST]?.closeness ?? Infinity;
    const within = (matches) =>
      matches
        .flatMap(({ found, closeness }) =>
          closeness <= furthest ? `${closeness} ${found.entrant.number}` : [],
        )
        .sort();
    expect(within(closest), text).toEqual(within(all));
    shortened += Number(closest.length < all.length);
  }
  expect(shortened).toBeGreaterThan(30);
});
