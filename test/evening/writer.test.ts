import { describe, expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../../electron/features/settings/defaults.ts';
import { Casino } from '../support/casino.ts';
import { expectRefusal } from '../support/refusal.ts';

const midHand = () =>
  new Casino()
    .open({ guests: ['Ada'], cards: '2S 9H 2D 3C 4C' })
    .bet(100)
    .play('deal');

describe('the write path', () => {
  test('applies a command once, even across a restart', () => {
    const casino = midHand();
    const topUp = casino.command('top-up', { guest: casino.guest('Ada').id, amount: 50 });
    expect(casino.apply(topUp).ok).toBe(true);
    const before = casino.dump();
    expect([casino.restart().apply(topUp).ok, casino.dump()]).toEqual([true, before]);
  });

  test('refuses a move made for a turn that has passed, even if an undo has come back to it', () => {
    const casino = midHand();
    const { turn } = casino.evening;
    expectRefusal(casino.play('hit'), 'moved on', 'hit', { turn });
    expectRefusal(casino.play('undo'), 'moved on', 'hit', { turn });
  });

  test.each([undefined, null, 'deal', {}, { type: 'cheat' }, { type: 'same-bets', id: '1' }])(
    'refuses %j',
    (raw) => {
      expect(midHand().apply(raw).refusal).toEqual({
        code: 'malformed',
        message: 'The table did not understand that press.',
      });
    },
  );
});

describe('settings', () => {
  test.each([
    [{ title: ' ' }, 'the evening’s name'],
    [{ minBet: 600 }, 'smallest bet cannot be more'],
    [{ startingChips: 0 }, 'Starting chips must be'],
    [{ cutCard: 91 }, 'from 50 to 90'],
    [{ rules: { surrender: true } }, 'Surrender needs a dealer who takes a hole card'],
    [{ rules: { holeCard: 'peek', originalBetsOnly: true } }, 'no hole card'],
  ])('%j are refused, at the start or later', (fault, words) => {
    const casino = new Casino().open();
    expectRefusal(casino, words, 'change-settings', { settings: fault });
    const rules = { ...DEFAULT_SETTINGS.rules, ...fault.rules };
    const settings = { ...DEFAULT_SETTINGS, ...fault, rules };
    expectRefusal(new Casino(), words, 'start-session', { settings });
  });

  test('wait for the round to end, as does closing', () => {
    const casino = midHand();
    expectRefusal(casino, 'Finish this round', 'change-settings', { settings: { maxBet: 100 } });
    expectRefusal(casino, 'Finish this round', 'close-session');
  });

  test('may change the room’s language in mid-round, but nothing along with it', () => {
    const casino = midHand();
    const { felt } = casino;
    casino.send('change-settings', { settings: { language: 'fr' } });
    expect(casino.evening.settings.language).toBe('fr');
    expect(casino.felt.boxes).toEqual(felt.boxes);
    const settings = { language: 'de', maxBet: 100 };
    expectRefusal(casino, 'Finish this round', 'change-settings', { settings });
  });
});

describe('evenings', () => {
  test('one that is closed is listed, and reopens with its guests and chips, and a shuffle due', () => {
    const casino = new Casino()
      .open({ title: 'Ball', guests: ['Ada'], cards: 'AS 9H KD' })
      .bet(100)
      .play('deal')
      .bet(50);
    const [{ id }, { shoe }] = [casino.evening, casino.stored.table];
    casino.play('close-session');
    expect(casino.projectorView).toMatchObject({ scene: 'thanks', brand: { title: 'Ball' } });
    casino.restart();
    expect(casino.dealerView.lobby.past).toMatchObject([
      { id, title: 'Ball', guests: 1, rounds: 1 },
    ]);
    expect(casino.projectorView).toMatchObject({ scene: 'welcome', brand: { title: null } });
    expect(casino.totals(id)).toMatchObject([{ name: 'Ada', finalChips: 1200 }]);

    casino.open({ title: 'Gala', guests: ['Ben'] });
    expect(casino.standings).toMatchObject([{ name: 'Ben', number: 1 }]);
    expectRefusal(casino, 'Gala is open', 'reopen-session', { evening: id });
    expectRefusal(casino, 'Gala is open', 'start-session', { settings: DEFAULT_SETTINGS });

    casino.play('close-session').send('reopen-session', { evening: id }).restart();
    expect(casino.box(1)).toMatchObject({ bet: 0, guest: { name: 'Ada', chips: 1200 } });
    expect(casino.stored.table.shoe).toEqual({ ...shoe, retired: true });
  });

  test('nothing can be pressed without one', () => {
    expectRefusal(new Casino(), 'Start or reopen', 'add-guest', { name: 'Ada' });
  });
});
