import { expect, test } from 'vitest';
import { donate, fundraiser } from '../../support/fundraiser.ts';

const pledge = (casino, name, amount, wish = 'gift') =>
  casino.serve(name, 'ask-cashier', { wish, amount });
const NONE = { count: 0, amount: 0 };

test('a gift reaches the projector once it is confirmed, with no name, and goes if it is reversed', () => {
  const casino = pledge(fundraiser(), 'Ada', 5000);
  expect(casino.projectorView.gifts).toEqual(NONE);
  const donation = donate(casino, 'Ada', 5000);
  expect(casino.projectorView.gifts).toEqual({ count: 1, amount: 5000 });
  casino.send('reverse-donation', { donation, chips: 'take-the-rest' });
  expect(casino.projectorView.gifts).toEqual(NONE);
});

test('a package, or money that nobody pledged by phone, is no gift', () => {
  const casino = fundraiser();
  const [offer] = casino.evening.fundraising.packages;
  donate(pledge(casino, 'Ada', offer.amount, 'package'), 'Ada', offer.amount, offer);
  donate(casino, 'Ben', 5000);
  expect(casino.projectorView.gifts).toEqual(NONE);
});

test('a hidden total has no gifts, even while it is announced', () => {
  const casino = pledge(fundraiser({ runningTotal: false }), 'Ada', 5000);
  donate(casino, 'Ada', 5000);
  casino.send('change-show', { show: { scene: 'raised' } });
  expect(casino.projectorView).toMatchObject({ raised: { total: 5000 }, gifts: null });
});

test.each([true, false])(
  'a gift to be paid later counts as the total does: %s',
  (countsPledges) => {
    const casino = pledge(fundraiser({ countsPledges }), 'Ada', 5000);
    const donation = donate(casino, 'Ada', 5000, { way: 'pledge' });
    expect(casino.projectorView.gifts.amount).toBe(countsPledges ? 5000 : 0);
    casino.send('pay-pledge', { donation, way: 'card' });
    expect(casino.projectorView.gifts).toEqual({ count: 1, amount: 5000 });
  },
);
