// What the people at the laptops do, each noting what their laptop acknowledged. Each says whether it was done.
import { Acknowledged } from './acknowledged.ts';

/** The first four play, and the rest go to the other games. */
export const GUESTS = ['Ada', 'Ben', 'Cyrus', 'Dilys', 'Evelyn', 'Farida'].map(
  (name) => `${name} Quill`,
);
export const PIN = '2468';
export const STARTING_CHIPS = 1_000_000;

const guestsAt = (laptop) => laptop.totals(laptop.evening.id);

async function decisionWords(laptop) {
  return JSON.stringify((await laptop.ask('decisions')) ?? []);
}

/** Whoever enters one of these again replaces what their screen shows, and what it asks them about. */
async function replacing(evening, laptop, things, shown, enter) {
  const asked = await decisionWords(laptop);
  const isDone = await enter();
  if (isDone || evening.mayYetGoThrough)
    evening.acknowledged.supersede(
      things.filter((it) => it.figure === shown || Acknowledged.isAskedAbout(it, asked)),
    );
  return isDone;
}

function noteHand({ acknowledged }, laptop) {
  const { phase, boxes, final } = laptop.evening?.felt ?? {};
  if (phase !== 'results') return;
  const [{ bet: figure, net }] = boxes;
  const kind = final ? 'hand of a final' : 'hand';
  if (net !== null && !acknowledged.of(kind).some((it) => it.figure === figure))
    acknowledged.add(kind, laptop, { figure, net, round: laptop.state.table.round.id });
}

async function press(evening, laptop) {
  if (!laptop.evening.felt) return false;
  const { phase, boxes, final } = laptop.evening.felt;
  const tries = (...request) => evening.tries(laptop, ...request);
  if (phase === 'insurance') return tries('close-insurance');
  if (phase === 'playing') return tries('stand');
  if (final) evening.acknowledged.noteAsked(await laptop.ask('decisions'));
  if (final?.winners) return tries('end-final');
  if (!boxes[0].guest)
    return tries('seat', {
      box: 1,
      guest: evening.pick(guestsAt(laptop).filter(({ number }) => number <= 4))?.id,
    });
  if (!final && evening.dice(8) === 0) return tries('unseat', { box: 1 });
  for (const box of final ? [1, 2] : [1])
    await tries('set-bet', { box, amount: evening.newFigure() });
  return laptop.evening?.felt?.phase === 'betting' && tries('deal');
}

export const STAFF = {
  /** A few presses, so that a round is often left in play. */
  async hands(evening, laptop) {
    const before = evening.acknowledged.all.length;
    for (let presses = 1 + evening.dice(5); presses > 0 && laptop.evening; presses--)
      await STAFF.finishing(evening, laptop);
    return evening.acknowledged.all.length > before;
  },

  async finishing(evening, laptop) {
    const isDone = await press(evening, laptop);
    if (isDone) noteHand(evening, laptop);
    return isDone;
  },

  async voids(evening, laptop) {
    // The round on the table, which is the last that was finished unless one is in play.
    const { id } = laptop.state.table?.round ?? {};
    const isDone = await evening.tries(laptop, 'void-round');
    if (isDone)
      evening.acknowledged.supersede(
        evening.acknowledged.all.filter(({ round }) => round && round === id),
      );
    return isDone;
  },

  async donations(evening, laptop) {
    const figure = evening.newFigure();
    const gift = { guest: null, sponsor: `Donor ${figure}`, named: true, amount: 100 * figure };
    const isDone = await evening.tries(laptop, 'donate', {
      ...gift,
      chips: 0,
      tickets: 0,
      currency: 'GBP',
      way: 'cash',
    });
    return isDone && evening.acknowledged.add('donation', laptop, { figure });
  },

  async reversals(evening, laptop) {
    const row = evening.pick((await laptop.ask('donations', { limit: 5 }))?.rows ?? []);
    const isDone = row && (await evening.tries(laptop, 'reverse-donation', { donation: row.id }));
    if (isDone)
      evening.acknowledged.supersede(
        evening.acknowledged.of('donation').filter(({ figure }) => 100 * figure === row.amount),
      );
    return isDone;
  },

  /** Or a note is added, which must not bring a consent back. */
  async withdrawals(evening, laptop) {
    const row = evening.pick((await laptop.ask('donations', { limit: 3 }))?.rows ?? []);
    const details = evening.pick([{ named: false }, { note: 'Gift Aid' }]);
    const isDone =
      row && (await evening.tries(laptop, 'describe-donation', { donation: row.id, details }));
    return (
      isDone &&
      !details.note &&
      evening.acknowledged.add('withdrawn consent', laptop, { donor: `Donor ${row.amount / 100}` })
    );
  },

  async finalCounts(evening, laptop) {
    const guest = evening.pick(guestsAt(laptop).filter(({ number }) => number > 4));
    if (!guest) return false;
    const [{ number, chipsIn }, figure] = [guest, evening.newFigure()];
    const earlier = evening.acknowledged.of('final count').filter((it) => it.number === number);
    const enter = () => evening.tries(laptop, 'final-count', { guest: guest.id, amount: figure });
    return (
      (await replacing(evening, laptop, earlier, chipsIn, enter)) &&
      evening.acknowledged.add('final count', laptop, { figure, number })
    );
  },

  async cashCounts(evening, laptop) {
    const { counted } = (await laptop.ask('cashing-up'))?.find((box) => box.laptop === 1) ?? {};
    const figure = evening.newFigure();
    const enter = () => evening.tries(laptop, 'count-cash', { laptop: 1, amount: 100 * figure });
    return (
      (await replacing(
        evening,
        laptop,
        evening.acknowledged.of('cash count'),
        counted / 100,
        enter,
      )) && evening.acknowledged.add('cash count', laptop, { figure })
    );
  },

  /** Or the goal is set, which must leave it alone. */
  async openingAmounts(evening, laptop) {
    const figure = evening.newFigure();
    if (evening.dice(2) === 0)
      return evening.tries(laptop, 'change-cause', { cause: { goal: 100 * figure } });
    const shown = (await laptop.ask('fundraising', { evening: laptop.evening.id }))?.opening / 100;
    const enter = () => evening.tries(laptop, 'change-cause', { cause: { opening: 100 * figure } });
    return (
      (await replacing(evening, laptop, evening.acknowledged.of('opening amount'), shown, enter)) &&
      evening.acknowledged.add('opening amount', laptop, { figure })
    );
  },

  async draws(evening, laptop) {
    const prizesNow = () => laptop.state.prizes;
    if (evening.dice(3) > 0)
      await evening.tries(laptop, 'add-prize', { name: `Hamper ${evening.newFigure()}` });
    const { id: prize, name } = evening.pick(prizesNow().rafflePrizes.slice(-2)) ?? {};
    const had = prizesNow().draws.map(({ id }) => id);
    if (!prize || !(await evening.tries(laptop, 'draw', { prize }))) return false;
    const { guest } = prizesNow().draws.find(({ id }) => !had.includes(id));
    return evening.acknowledged.add('draw', laptop, {
      prize: name,
      number: laptop.state.guests.get(guest).number,
    });
  },

  /** Once in an evening, as far as that laptop knows. */
  finals(evening, laptop) {
    const guests = guestsAt(laptop)
      .filter(({ number }) => number <= 2)
      .map(({ id }) => id);
    return (
      !laptop.state.prizes.final &&
      evening.tries(laptop, 'start-final', { guests, chips: 100_000, hands: 3 })
    );
  },

  async awards(evening, laptop) {
    return evening.tries(laptop, 'give-award', { kind: 'biggest-win' });
  },

  /** The host keeps whatever can be kept, and otherwise picks one. */
  async decisions(evening, laptop) {
    const decision = laptop.evening.isMain && evening.pick(await laptop.ask('decisions'));
    if (!decision) return false;
    const { key, choices } = decision;
    const choice =
      choices.find(({ words }) => /^(Take them|Each has one|They keep them)/.test(words)) ??
      evening.pick(choices);
    evening.acknowledged.noteAsked(decision);
    return evening.tries(laptop, 'choose', { decision: key, choice: choice.key });
  },
};
