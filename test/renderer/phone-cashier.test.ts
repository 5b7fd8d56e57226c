import { expect, onTestFinished, test } from 'vitest';
import { currencyOf } from '../../electron/contract/money.ts';
import { needsChips, newsOf } from '../../renderer/phone/donations/news.ts';
import { readGift } from '../../renderer/phone/donations/typed-gift.ts';
import { giftTroubleWords } from '../../renderer/phone/donations/words.ts';
import { speak } from '../support/languages.ts';
import { ownView, roomView } from '../support/phone-views.ts';

const offer = {
  currency: currencyOf('GBP'),
  packages: [{ amount: 2000, chips: 2000, tickets: 0 }],
};
const asking = (changes) =>
  ownView({
    requests: [
      { id: 'a', wish: 'package', state: 'open', cashier: null, ...offer.packages[0], ...changes },
    ],
  });

function giftIn(text, at = offer) {
  const read = readGift(text, at);
  return read.trouble
    ? { trouble: giftTroubleWords(read.trouble, at.currency).replace(/\s/g, ' ') }
    : read;
}

test.each([
  ['£12,50', { amount: 1250 }],
  ['499', { amount: 49_900 }],
  ['5,000', { doubtful: [500_000] }],
  ['0', { trouble: expect.stringContaining('how much') }],
  [' ', { trouble: expect.stringContaining('how much') }],
  ['-5', { trouble: expect.stringContaining('not understood') }],
  ['lots', { trouble: expect.stringContaining('not an amount') }],
])('a gift typed as “%s”', (text, read) => expect(giftIn(text)).toEqual(read));

test.each([
  ['de', '12,50', { amount: 1250 }],
  ['de', '12.50 €', { amount: 1250 }],
  ['de', '2.500', { doubtful: [250_000] }],
  ['de', '2,500', { doubtful: [250_000, 250] }],
  ['es', '2.500', { doubtful: [250_000] }],
  ['nl', '€ 20,-', { amount: 2000 }],
  ['fr', '2 500,50', { doubtful: [250_050] }],
  ['fr', '2,500', { doubtful: [250_000, 250] }],
  ['fr', '2.500', { doubtful: [250_000, 250] }],
  ['en-US', '2,500', { doubtful: [250_000] }],
  ['de', '12,5,0', { trouble: 'Das ist kein Betrag. Geben Sie ihn in Ziffern ein, etwa 20,50 €.' }],
  [
    'de',
    '1k',
    {
      trouble: '„k“ ist unklar. Geben Sie den vollen Betrag in EUR ein, etwa 1.000 € oder 0,50 €.',
    },
  ],
  ['nl', '9999999999', { trouble: 'Een bedrag mag hoogstens € 1.000.000.000 zijn.' }],
])('in %s, a gift typed as “%s”', async (language, text, read) => {
  onTestFinished(() => speak('en-GB'));
  await speak(language);
  expect(giftIn(text, { ...offer, currency: currencyOf('EUR') })).toEqual(read);
});

test('a guest is asked about a figure that could mean two amounts', () => {
  expect(readGift('1,000', { ...offer, currency: currencyOf('KWD') })).toEqual({
    doubtful: [1_000_000, 1000],
  });
});

test('the game offers chips only to a guest who cannot make the smallest bet', () => {
  const room = roomView({ offer });
  const { minBet } = room.table;
  const isOffered = (own, at = room) => needsChips(at, ownView({ chips: 0, ...own }));
  expect([isOffered(), isOffered({ chips: minBet - 1 })]).toEqual([true, true]);
  expect([
    isOffered({ chips: minBet }),
    isOffered({ staked: minBet }),
    isOffered({ bar: 'cashed-out' }),
    isOffered({}, roomView()),
    isOffered(
      {},
      roomView({ offer: { ...offer, packages: [{ amount: 500, chips: 0, tickets: 1 }] } }),
    ),
  ]).toEqual([false, false, false, false, false]);
});

test('only what a cashier has just done is news', () => {
  const paid = asking({ state: 'paid' });
  expect(newsOf(asking(), asking({ cashier: { kind: 'volunteer', name: 'Sam' } }))).toBe(
    'Sam is on the way.',
  );
  expect(newsOf(asking(), paid)).toBe('Your 2,000 chips have arrived. Thank you.');
  expect(newsOf(asking(), asking({ state: 'dropped' }))).toContain('cancelled');
  expect([newsOf(null, paid), newsOf(paid, paid), newsOf(ownView(), asking())]).toEqual([
    null,
    null,
    null,
  ]);
});
