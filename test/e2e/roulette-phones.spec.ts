import { PLACES, pocketsOf, WHEELS } from '../../electron/contract/roulette/rules.ts';
import { betName } from '../../renderer/ui/roulette/words.ts';
import { seriousViolations } from '../support/accessibility.ts';
import '../support/english.ts';
import { fingerOn } from '../support/finger.ts';
import { expect } from '../support/fixtures.ts';
import { isFetchedAt } from '../support/phone-files.ts';
import { expectToFit } from '../support/phone-fit.ts';
import { hostPhones } from '../support/phone-host.ts';
import { test } from '../support/phones.ts';
import {
  layoutOf,
  lineOf,
  placeChips,
  rouletteTable,
  spotsOn,
  tourRoulette,
} from '../support/roulette-phones.ts';

const SMALL = { width: 320, height: 480 };

async function atRoulette(app, phoneAt, settings, name = 'Ben Ng') {
  const host = await hostPhones(app, rouletteTable(settings));
  return { host, phone: await phoneAt(await host.cardOf(name), SMALL) };
}

/** Runs in the page. It slides a finger that is already down to each spot, and reads what the page shows. */
async function readEachAim(layout, { spots, pointerId }) {
  const seen = [];
  for (const { x, y } of spots) {
    layout.dispatchEvent(
      new PointerEvent('pointermove', {
        pointerId,
        clientX: Math.round(x),
        clientY: Math.round(y),
      }),
    );
    await new Promise(requestAnimationFrame);
    seen.push({
      name: layout.parentElement.querySelector('[role=status] b').textContent,
      lit: [...layout.querySelectorAll('.cell.lit')].map((cell) => cell.dataset.place).sort(),
    });
  }
  return seen;
}

test.describe('@roulette', () => {
  for (const wheel of WHEELS)
    test(`every bet on the ${wheel} wheel lights up on the smallest phone, both ways up`, async ({
      app,
      phoneAt,
    }) => {
      const { phone } = await atRoulette(app, phoneAt, { wheel });
      const places = [...PLACES[wheel]];
      for (const size of [SMALL, { width: 667, height: 320 }]) {
        await phone.setViewportSize(size);
        const spot = await spotsOn(phone, wheel);
        await phone.mouse.move(spot('low').x, spot('low').y);
        await phone.mouse.down();
        await phone.mouse.move(spot('high').x, spot('high').y);
        expect(
          await layoutOf(phone).evaluate(readEachAim, { spots: places.map(spot), pointerId: 1 }),
        ).toEqual(
          places.map((place) => ({ name: betName(place), lit: pocketsOf(place).toSorted() })),
        );
        await phone.mouse.move(5, 5);
        await phone.mouse.up();
        await phone.says('Tap red, black or any number.');
      }
    });

  test('a thumb bets, takes back, wins and bets the same again @quick', async ({
    app,
    phoneAt,
  }) => {
    const { host, phone } = await atRoulette(app, phoneAt);
    const [spot, finger] = [await spotsOn(phone), await fingerOn(phone)];
    const tap = (place) =>
      Promise.all([finger.send('touchStart', spot(place)), finger.send('touchEnd')]);
    await tap('red');
    await phone.says('Your bet of 25 is on.');
    const fetched = await phone.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .flatMap(({ name }) => name.match(/assets\/.*/) ?? []),
    );
    expect(fetched.join()).toContain('assets/roulette-');
    expect(fetched.filter(isFetchedAt('roulette'))).toEqual(fetched);

    await tap('16-17');
    await expect(lineOf(phone)).toHaveText(/Split 16 and 17\s*25 would win 425, at 17 to 1/);
    await expect(phone.chips).toHaveText('975');
    await finger.tap(phone.button('Place it'));
    await phone.says('Your 2 bets are on, 50 in all.');
    await finger.send('touchStart', spot('30'));
    await finger.send('touchMove', spot('8'));
    await expect(lineOf(phone)).toContainText('Number 8');
    await finger.send('touchEnd');
    await phone.says('Your 3 bets are on, 75 in all.');
    await tap('8');
    await phone.says('This bet takes 27 at most.');
    await finger.tap(phone.button('Take back'));
    await phone.says('Your 2 bets are on, 50 in all.');

    await host.send('deal');
    await expect(phone.getByRole('list', { name: 'Your bets' })).toContainText('Split 16 and 17');
    await host.send('pocket', { pocket: '17' });
    await expect(phone.part('The result')).toContainText(
      /\+400\s*1 of your 2 bets won\s*Split 16 and 17 pays 17 to 1\s*\+425\s*Red lost\s*−25/,
    );
    await finger.tap(phone.button('Same again: 50'));
    await phone.says('Your 2 bets are on, 50 in all.');
    await host.send('deal');
    await host.send('void-round');
    await expect(lineOf(phone)).toHaveText(/Your 50 came back.\s*The spin was called off/);
    await expect(phone.chips).toHaveText('1,400');

    await host.send('change-game', { game: 'boxes' });
    await phone.says('Back a box');
  });

  test('forty bets made faster than a phone may send are all on, and one more is refused', async ({
    app,
    phoneAt,
  }) => {
    const { phone } = await atRoulette(app, phoneAt, { minBet: 10, maxBet: 1000 });
    await spotsOn(phone);
    await layoutOf(phone)
      .locator('[data-place]')
      .evaluateAll(async (cells) => {
        for (const cell of cells.slice(0, 40)) {
          cell.click();
          await new Promise(requestAnimationFrame);
        }
      });
    await phone.says('Your 40 bets are on');
    await phone.reload();
    await placeChips(phone, ['1-2']);
    await phone.says('You may have 40 bets a spin at most.');
    await phone.button('Clear').click();
    await expect(phone.chips).toHaveText('1,000');
  });

  test('a bet with the dealer cannot be changed, and a phone for points only watches', async ({
    app,
    phoneAt,
  }) => {
    const { host, phone } = await atRoulette(app, phoneAt, {}, 'Ada');
    await host.send('place-chip', { box: 1, on: 'red', value: 100 });
    await phone.says('The dealer has it.');
    await expect(phone.button('Red, 100 on it')).toBeVisible();
    await placeChips(phone, ['black']);
    await expect(phone.button('Take back')).toBeDisabled();
    await expect(phone.chips).toHaveText('900');

    await host.send('change-phones', { phones: { mode: 'points' } });
    await phone.says('Roulette scores no points.');
    await host.send('deal');
    await phone.says('No more bets');
    await host.send('pocket', { pocket: '0' });
    await expect(phone.part('The wheel').getByRole('heading', { name: 'Zero' })).toBeVisible();
    await expectToFit(phone);
  });

  test('every screen fits every size, and can be read aloud', async ({ app, phoneAt }) => {
    test.slow();
    const { host, phone } = await atRoulette(app, phoneAt, { spinSeconds: 120 });
    await tourRoulette(host, phone, async (_, name, options) => {
      await expectToFit(phone, options);
      expect(await seriousViolations(phone), name).toEqual([]);
    });
  });
});
