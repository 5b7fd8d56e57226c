import { expect, test } from 'vitest';
import { afterTakeOver, EntryBook } from '../../renderer/staff/entries/entry-book.ts';

const entry = (id) => ({ id, words: `Entry ${id}.`, action: { type: 'top-up', amount: 5 } });
const OK = { ok: true, value: null };
const outcome = (value) => ({ ok: true, value });
const refused = (code) => ({ ok: false, refusal: { code, message: 'No.' } });

/** The laptop gives these replies in turn. A `null` is lost. */
function bookHearing(...replies) {
  const device = { sent: [], saved: null, clock: 0 };
  device.book = new EntryBook({
    async request({ type, request, id, attempt }) {
      device.sent.push(`${type} ${id ?? request.id} ${attempt}`);
      return replies.shift() ?? Promise.reject(new Error('Lost.'));
    },
    save: (pages) => (device.saved = JSON.parse(JSON.stringify(pages))),
    now: () => device.clock,
  });
  return device;
}

test('a second tap sends nothing while the first is unanswered', async () => {
  const { book, sent } = bookHearing(OK, OK);
  await Promise.all([book.enter(entry('a')), book.enter(entry('b'))]);
  expect(sent).toEqual(['send a 1']);
});

test('a refusal leaves nothing in doubt', async () => {
  const { book } = bookHearing(refused('not-enough-chips'));
  expect(await book.enter(entry('a'))).toBe('refused');
  expect([book.isFree.value, book.refusal.value]).toEqual([true, 'No.']);
});

test.each([null, { ok: false, why: 'try-again' }, refused('not-saved')])(
  'after %j nothing is entered until the outcome is known, and another try keeps the id',
  async (reply) => {
    const { book, sent } = bookHearing(reply, null, outcome(false), OK);
    await book.enter(entry('a'));
    await book.settle();
    book.giveUp();
    await book.tryAgain();
    await book.enter(entry('b'));
    await book.settle();
    expect(book.phase.value).toBe('not-recorded');
    await book.tryAgain();
    expect(sent).toEqual(['send a 1', 'outcome a 1', 'outcome a 1', 'send a 2']);
    expect(book.isFree.value).toBe(true);
  },
);

test('an entry that waits on another laptop is not called unrecorded', async () => {
  const { book } = bookHearing(refused('out-of-reach'), refused('out-of-reach'));
  await book.enter(entry('a'));
  await book.settle();
  expect(book.phase.value).toBe('held-up');
});

test('an entry is saved before its answer, so that a reload finds it out', async () => {
  const before = bookHearing(new Promise(() => {}));
  void before.book.enter(entry('a'));
  const { book, sent } = bookHearing(outcome(true));
  book.load(before.saved);
  expect(book.isFree.value).toBe(false);
  await book.settle();
  expect(sent).toEqual(['outcome a 1']);
  expect(book.pages.value).toMatchObject({ open: null, recorded: [{ id: 'a' }] });
});

test('a new hub is sent the last two minutes in order, and then the entry in doubt, which the old hub may have', async () => {
  const before = bookHearing(OK, OK, OK, null);
  for (const [id, seconds] of Object.entries({ old: 0, a: 100, b: 200, c: 900 })) {
    before.clock = seconds * 1000;
    await before.book.enter(entry(id));
  }
  const { book, sent } = bookHearing(OK, null, refused('stale'), OK);
  book.load(afterTakeOver(before.saved, 0));
  await book.settle();
  await book.settle();
  expect(sent).toEqual(['send a 2', 'send b 2', 'send b 2', 'send c 2']);
  expect(book.pages.value.dropped).toEqual([{ words: 'Entry b.', why: 'No.' }]);
  expect(book.pages.value.recorded.at(-1)).toMatchObject({ id: 'c', wasInDoubt: true });
});
