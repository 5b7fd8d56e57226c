import { expect, test } from 'vitest';
import { filterByNameOrNumber } from '../../renderer/dealer/controls/name-filter.ts';
import { cueForRoomRound } from '../../renderer/dealer/table/room-round/cues.ts';
import { groupWords } from '../../renderer/projector/room-round/group-words.ts';
import { findRoundChanges } from '../../renderer/projector/room-round/round-changes.ts';
import { Casino } from '../support/casino.ts';
import { ROOM_SCENES, withCrowd } from '../support/room-scenes.ts';

test.each([
  ['room-empty', 'One hand for the whole room. Place your bets, please.', 'Deal when they are in'],
  ['room-betting', '118 guests are in. Any more bets?', 'Deal when they are in'],
  ['room-dealing', 'No more bets. Good luck, everyone.', 'The room decides'],
  ['room-deciding', '84 still in, on 15 against my 9. Card or stand?', 'Ask boxes 3, 6'],
  ['room-dealer', 'Dealer has 16.', 'The results'],
  [
    'room-results',
    'Dealer busts. 91 guests win. Best: Isobel Whitlock, 500.',
    'Take the next bets',
  ],
])('the autocue for %s', (scene, say, next) => {
  const { evening } = ROOM_SCENES[scene](new Casino());
  expect(cueForRoomRound(evening, evening.roomRound)).toEqual({ say, next });
});

test('each card moves once, and nothing is paid before the last', () => {
  const casino = withCrowd(new Casino(), { crowd: 1, guests: ['Ada'], cards: 'TS 9C 3D 7H 7S QS' })
    .send('change-game', { game: 'room-round' })
    .bet(100);
  const changes = [];
  for (const type of 'deal hurry hurry hurry hit hurry hurry stand hurry hurry hurry'.split(' ')) {
    const before = casino.projectorView.round;
    casino.send(type, type === 'hit' || type === 'stand' ? { box: 1 } : {});
    changes.push(...findRoundChanges(before, casino.projectorView.round));
  }
  expect(changes).toEqual([
    'room-card',
    'dealer-card',
    'room-card',
    'next-card-laid',
    'next-card-turned',
    'next-card-laid',
    'dealer-card',
    'dealer-card',
    'dealer-busts',
  ]);
});

test.each([
  ['stood', [18], null, 'Stood'],
  ['stood', [18, 20], null, 'Split'],
  ['stood', [18], 'level', 'Push'],
  ['stood', [17, 20], 'level', 'Level'],
  ['doubled', [20], 'won', 'Won double'],
  ['blackjack', [21], 'won', 'Blackjack'],
  ['blackjack', [21], 'level', 'Push'],
  ['surrendered', [16], 'lost', 'Surrendered'],
])('a group that %s on %j, with the verdict %s, reads %s', (position, totals, verdict, words) => {
  expect(groupWords({ position, totals, verdict, guests: 2 })).toBe(words);
});

test('a list is searched by part of a name, whatever its accents, or by a whole number', () => {
  const guests = [
    { name: 'Zoë Marsh', number: 4 },
    { name: 'Ada', number: 41 },
  ];
  const find = (typed) => filterByNameOrNumber(guests, typed, (guest) => guest);
  expect([find(' ZOE '), find('#4'), find('')]).toEqual([[guests[0]], [guests[0]], guests]);
});
