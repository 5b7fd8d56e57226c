// One guest is taken through an evening, and stops at each kind of screen that their phone has.
import { expect } from './fixtures.ts';
import { wellSupported } from './fundraiser.ts';
import { party } from './party.ts';
import { hostPhones } from './phone-host.ts';

const NAME = 'Wen Zhao';

/** Boxes 1 to 3 have bets, and the rest sit out. */
function winterBall(casino) {
  wellSupported(party(casino, { rounds: 4 }))
    .change({
      turnHands: 5,
      realCards: true,
      decideSeconds: 120,
      rules: { doubleOn: 'any', noSplit: [] },
    })
    .plan({ guests: ['A case of champagne'], raffle: {} })
    .play('clear-bets')
    .bet(100, 50, 50);
}

async function backABox(host, phone, stop) {
  await expect(phone.box(3)).toBeEnabled();
  await stop('choosing');
  await phone.box(3).click();
  await phone.chip(100).click();
  await phone.says('is on.');
  await stop('backing');

  await host.send('deal');
  await host.key('8S TD KS 9C 8H 7C QH');
  await expect(phone.button('Split')).toBeVisible();
  await stop('voting');
  await phone.button('Split').click();
  await phone.says('You voted Split.');
  await host.send('stand');
  await phone.says('You were right');
  await stop('verdict');
  await host.send('stand');
  await host.send('stand');
  await host.key('9H');
  await expect(phone.part('The result')).toContainText('+100');
  await stop('backed-result');
}

async function playARoomRound(host, phone, stop) {
  await host.send('clear-cards');
  await host.send('clear-bets');
  await host.send('change-game', { game: 'room-round' });
  await phone.says('One hand for the whole room.');
  await phone.chip(100).click();
  await phone.says('Your bet of 100 is on.');
  await stop('room-bet');

  await host.send('deal');
  await host.key('8S AD 8H');
  await expect(phone.button('Insure')).toBeEnabled();
  await stop('insurance');
  await phone.button('Insure').click();
  await expect(phone.button('Split')).toBeEnabled();
  await stop('deciding');
  await phone.button('Split').click();
  await phone.says('The next card is coming.');
  await stop('waiting');
  await host.key('QD');
  await expect(phone.button('Stand')).toBeEnabled();
  await stop('split');
  await phone.button('Stand').click();
  await phone.says('The next card is coming.');
  await host.key('3C');
  await phone.button('Double').click();
  await phone.says('The next card is coming.');
  await host.key('TC 8D');
  await expect(phone.part('The result')).toContainText('You split');
  await stop('room-result');
}

async function readTheTabs(phone, stop) {
  await phone.tab('You');
  await phone.says('Starting chips');
  await stop('you', { mayScroll: true });
  for (const name of ['Leaders', 'Rules']) {
    await phone.tab(name);
    await stop(name.toLowerCase(), { mayScroll: true });
  }
  await phone.tab('Play');
}

async function endTheEvening(host, phone, stop) {
  await host.send('change-show', { show: { scene: 'break' } });
  await phone.says('A short break');
  await stop('break');
  await host.send('plan-prizes', { plan: { rankBy: 'chips' } });
  await host.send('top-up', { guest: await host.idOf(NAME), amount: 20_000 });
  await host.send('open-podium', { of: 'guests' });
  await host.revealPodium();
  await phone.says('You have won!');
  await stop('prize');
  await host.send('close-session');
  await phone.says('The evening is over.');
  await stop('goodnight');
}

/** `stop` is given the phone, the screen's name, and whether the screen may scroll. */
export async function tourThePhone(app, phoneAt, stopAt) {
  const host = await hostPhones(app, winterBall);
  const phone = await phoneAt(host.address);
  const stop = (name, options) => stopAt(phone, name, options);
  await expect(phone.getByPlaceholder('Your name')).toBeVisible();
  await stop('joining');
  await phone.giveName(NAME);
  await backABox(host, phone, stop);
  await host.send('confirm-names', { guests: [await host.idOf(NAME)] });
  await playARoomRound(host, phone, stop);
  await readTheTabs(phone, stop);
  await endTheEvening(host, phone, stop);
}
