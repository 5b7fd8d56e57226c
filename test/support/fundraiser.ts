import { Casino } from './casino.ts';

export const raising = (casino, cause = {}, currency = 'GBP') =>
  casino
    .send('raise-money', { title: 'St Anne’s Hospice', currency, rankBy: 'gain' })
    .send('change-cause', { cause });

export const fundraiser = (cause, currency) =>
  raising(new Casino().open({ guests: ['Ada', 'Ben'], maxBet: 5000 }), cause, currency);

/** Gives the donation's id. With no name, it is from nobody in particular. */
export function donate(casino, name, amount, more = {}) {
  const command = casino.command('donate', {
    guest: name ? casino.guest(name).id : null,
    currency: casino.evening.fundraising.currency.code,
    ...{ amount, chips: 0, tickets: 0, way: 'cash' },
    ...more,
  });
  const reply = casino.apply(command);
  if (!reply.ok) throw new Error(reply.refusal.message);
  return command.id;
}

/** Most of the way to its goal. */
export function wellSupported(casino, cause = {}) {
  raising(casino, {
    goal: 500_000,
    opening: 240_000,
    givingPage: 'example.org/st-annes',
    ...cause,
  });
  const ways = ['cash', 'card', 'card', 'cash', 'pledge'];
  for (const [at, { name }] of casino.standings.slice(0, 24).entries()) {
    const bought = casino.evening.fundraising.packages[at % 3];
    casino.world.clock += 60_000;
    const note = at % 4 === 0 ? 'Gift Aid form signed' : '';
    const donation = donate(casino, name, bought.amount, {
      ...bought,
      way: ways[at % 5],
      named: at % 2 === 0,
      note,
    });
    if (at === 4) casino.send('pay-pledge', { donation, way: 'card' });
    if (at === 20) casino.send('reverse-donation', { donation, chips: 'take-the-rest' });
  }
  donate(casino, null, 50_000, { way: 'card' });
  return casino;
}
