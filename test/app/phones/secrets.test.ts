import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PACK } from '../../../electron/games/blackjack/card.ts';
import { Casino } from '../../support/casino.ts';
import { phonesAt } from '../../support/phone-room.ts';

const text = fc.stringMatching(/^[A-Z][a-z]{4,9}$/);
const secrets = fc.record({
  seed: fc.nat(),
  hole: fc.constantFrom(...PACK),
  next: fc.constantFrom(...PACK),
  chipsOfAnother: fc.integer({ min: 1, max: 900 }),
  surname: text,
  typedName: text,
  note: text,
});

/** All that goes to Ada's phone, up to the dealer's turn. */
async function shownToAda({ seed, hole, next, chipsOfAnother, surname, typedName, note }) {
  const casino = new Casino({ seed })
    .open({
      preset: 'classic',
      guests: ['Ada', `Ben ${surname}`],
      cards: `5S 9H 7D 4C 8S ${hole} 2D ${next}`,
    })
    .edit(`Ben ${surname}`, { projectorName: 'Ben', role: 'staff' })
    .serve(`Ben ${surname}`, 'adjust', { amount: chipsOfAnother, way: 'take', reason: note })
    .bet(50, 50);
  const room = await phonesAt(casino);
  room.codeOf(`Ben ${surname}`);
  await room.join(typedName);
  await room.hangUp(typedName);
  await room.pass();
  room.sent = [];
  room.joinAs('Ada');
  room.back('Ada', 1);
  await room.play('deal');
  room.vote('Ada', 'hit');
  await room.play('hit stand');
  // The evening's id is no secret, but differs with the seed.
  return JSON.parse(JSON.stringify(room.sent).replaceAll(casino.evening.id, ''));
}

test('a phone is shown the same, whatever the hole card, the shoe, the codes and others’ affairs', async () => {
  const [first] = fc.sample(secrets, { seed: 1, numRuns: 1 });
  const expected = await shownToAda(first);
  expect(JSON.stringify(expected)).toContain('["5S","4C","2D"]');
  await fc.assert(
    fc.asyncProperty(
      secrets,
      async (others) => void expect(await shownToAda(others)).toEqual(expected),
    ),
    { seed: 2, numRuns: 25 },
  );
});
