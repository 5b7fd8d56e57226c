// Each export is written, and read back.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { Refused } from '../../../contract/refusal.ts';
import type { Action, RequestOf } from '../../../contract/requests.ts';
import type { Evening } from '../../../core/evening.ts';
import { tableSheet } from '../../../files/table-sheet.ts';
import { writeWholeFile } from '../../../files/whole-file.ts';
import { failureWords } from '../../../storage/failures.ts';
import { good, SEND_THE_REPORT, type Line } from '../line.ts';
import type { Machine } from '../machine.ts';
import type { Scratch } from '../scratch.ts';

const TICKET_HOLDERS = 20;
const OWN_TASKS = ['export-totals', 'export-donations', 'save-evening'] as const;
type OwnTask = (typeof OWN_TASKS)[number];
type Export = OwnTask | RequestOf<'export'>['what'];

type Reader = (bytes: Buffer<ArrayBuffer>, scratch: Scratch) => boolean | Promise<boolean>;

const isPdf: Reader = (bytes) => /^%PDF-.*%%EOF\s*$/s.test(bytes.toString('latin1'));
const isWorkbook: Reader = (bytes) => 'xl/workbook.xml' in unzipSync(bytes);
const namesTheDonor: Reader = (bytes, { evening, guests }) =>
  bytes.includes(evening.guests.get(guests[0] ?? '').name);
const isTheEvening: Reader = async (bytes, scratch) =>
  (await scratch.ask({ type: 'evening-file', bytes })).guests === scratch.guests.length;

const EXPORTS: Record<Export, readonly [name: string, isWhole: Reader]> = {
  report: ['the client’s report', isPdf],
  treasurer: ['the treasurer’s report', isPdf],
  cards: ['the guests’ cards', isPdf],
  slips: ['the raffle slips', isPdf],
  strategy: ['the best-play cards', isPdf],
  'table-sheet': ['the table sheet', isPdf],
  workbook: ['the workbook', isWorkbook],
  'export-totals': ['the chip totals', namesTheDonor],
  'export-donations': ['the treasurer’s list', namesTheDonor],
  'save-evening': ['the evening’s file', isTheEvening],
};

const isOwnTask = (what: Export): what is OwnTask => OWN_TASKS.some((type) => type === what);

async function write(
  what: Export,
  path: string,
  scratch: Scratch,
  machine: Machine,
): Promise<void> {
  const { evening } = scratch;
  if (what === 'table-sheet') {
    // Its button needs phones to be served, and nothing may listen on a network unless the host wants that.
    const withPhones: Evening = { ...evening, crowd: { ...evening.crowd, mode: 'points' } };
    return writeWholeFile(
      path,
      await machine.printToPdf(tableSheet(withPhones, 'http://localhost/')),
    );
  }
  const task: Action = isOwnTask(what)
    ? { type: what, evening: evening.id }
    : { type: 'export', what, evening: evening.id };
  return scratch.send(task, path);
}

/** Some of the exports need a raffle, or a donation. */
async function raiseMoney(scratch: Scratch): Promise<void> {
  const currency = 'GBP';
  const guest = scratch.guests[0] ?? null;
  await scratch.send({ type: 'check-in', guests: scratch.guests.slice(-TICKET_HOLDERS) });
  await scratch.send({ type: 'plan-prizes', plan: { raffle: {} } });
  await scratch.send({ type: 'raise-money', title: 'A Good Cause', currency, rankBy: 'gain' });
  await scratch.send({
    type: 'donate',
    guest,
    amount: 1000,
    chips: 0,
    tickets: 0,
    currency,
    way: 'cash',
  });
}

export const exportedFiles: Line = {
  name: 'Exports',
  doing: 'Writing each export.',
  cure: `See that the disk has room, and check again. ${SEND_THE_REPORT}`,
  longestSeconds: 180,
  async check({ scratch: open, machine, wait, show }) {
    const scratch = await open();
    await raiseMoney(scratch);
    const all = Object.keys(EXPORTS) as Export[];
    for (const what of all) {
      const [name, isWhole] = EXPORTS[what];
      const path = join(scratch.app.dependencies.folder, what);
      await wait(0);
      show({ words: `Writing ${name}.` });
      await write(what, path, scratch, machine).catch((error: unknown) => {
        // A refusal may begin with the scratch file's name, which would mean nothing to the host.
        const reason =
          error instanceof Refused
            ? error.message.replace(/^.*?(, because|:) /, '')
            : `${failureWords(error)}.`;
        throw new Refused('not-saved', `Seven Boxes could not write ${name}, because ${reason}`);
      });
      const isRead = await readFile(path)
        .then((bytes) => isWhole(bytes, scratch))
        .catch(() => false);
      if (!isRead) throw new Refused('fault', `Seven Boxes could not read ${name} back.`);
    }
    return good(
      `All ${all.length} were written and read back: the reports, the papers, the spreadsheets and the evening’s file.`,
    );
  },
};
