import { basename, join } from 'node:path';
import { setImmediate as otherWork } from 'node:timers/promises';
import { EVENING_FILE_ENDING } from '../contract/laptops/files.ts';
import { replyWith } from '../contract/refusal.ts';
import type { RequestOf } from '../contract/requests.ts';
import type { Evening } from '../core/evening.ts';
import { DEALER, DEALER_OR_DESK } from '../core/permissions.ts';
import { cardsHaveCodes } from '../features/crowd/crowd.ts';
import { requireCause } from '../features/donations/cause.ts';
import { activeCause } from '../features/donations/donations.ts';
import { isProvisional, missingWords } from '../features/laptops/sign-off.ts';
import { totalsIn } from '../features/prizes/totals.ts';
import { donationsCsv } from '../files/donation-columns.ts';
import { fileName, safeName } from '../files/file-name.ts';
import { tableSheet } from '../files/table-sheet.ts';
import { totalsCsv } from '../files/totals-csv.ts';
import { makeNewFolder, writeWholeFile } from '../files/whole-file.ts';
import type { App } from './app.ts';
import type { Desktop } from './desktop.ts';
import { recordPin } from './recorded-pin.ts';
import type { Runner, TaskDeclarations } from './runner.ts';

type ExportType = 'export-totals' | 'export-donations' | 'export' | 'save-evening';
type Export = RequestOf<ExportType>;

interface Recipe {
  readonly what: string;
  readonly ending: string;
  readonly make: () => Promise<string | Uint8Array>;
}

function recipeFor(app: App, task: Export, desktop: Desktop): Recipe {
  const { fileJobs, oddsService, world } = app.dependencies;
  const { evening: id } = task;
  // The file is looked up when the work starts: the evening may be reopened while the host chooses a name.
  const file = (): string => app.databaseFile.past.fileHolding(id);
  const readEvening = (): Evening => app.writer.read(id, (stored) => stored);
  const evening = readEvening();
  const missing = missingWords(evening);
  const mark = isProvisional(evening)
    ? ` (provisional${missing ? `, without ${missing}` : ''})`
    : '';

  if (task.type === 'export-totals') {
    const make = async (): Promise<string> => {
      const totals = app.writer.read(id, totalsIn);
      // The pause means that a press waits for the reading or the writing, and never for both.
      await otherWork();
      return totalsCsv(totals, task.separator);
    };
    return { what: `chip totals${mark}`, ending: 'csv', make };
  }
  if (task.type === 'export-donations') {
    requireCause(evening);
    const make = async (): Promise<string> => donationsCsv(readEvening(), task.separator);
    return { what: `donations${mark}`, ending: 'csv', make };
  }
  if (task.type === 'save-evening') {
    const make = (): Promise<Uint8Array> =>
      app.exclusively(() => {
        // A past evening's PIN cannot be brought up to date while another is open, and is then saved as it is.
        replyWith(() => recordPin(app, readEvening()));
        return fileJobs.pack(file(), id, world.now());
      });
    return { what: `table ${evening.ownLaptop.number}`, ending: EVENING_FILE_ENDING, make };
  }
  const { what } = task;
  if (what === 'strategy') {
    const { language, title, rules } = evening.settings;
    const make = async (): Promise<Uint8Array> =>
      desktop.printToPdf({
        kind: what,
        language,
        title,
        logo: evening.show.logo,
        rules,
        ...(await oddsService.strategy(rules)),
      });
    return { what: 'best play', ending: 'pdf', make };
  }
  if (what === 'table-sheet') {
    const sheet = tableSheet(evening, app.phones?.address ?? null);
    return { what: 'table sheet', ending: 'pdf', make: () => desktop.printToPdf(sheet) };
  }
  if (what === 'workbook') {
    const make = (): Promise<Uint8Array> =>
      app.exclusively(() => fileJobs.workbook(file(), id, world.now()));
    return { what: `workbook${mark}`, ending: 'xlsx', make };
  }
  if (what === 'treasurer') requireCause(evening);
  return {
    what: {
      report: `report${mark}`,
      treasurer: `treasurer’s report${mark}`,
      cards: 'guest cards',
      slips: 'raffle slips',
    }[what],
    ending: 'pdf',
    async make() {
      const hasCodes = what === 'cards' && app.writer.evening?.id === id && cardsHaveCodes(evening);
      if (hasCodes) app.writer.applyOwn({ type: 'give-codes' });
      const paper = await app.exclusively(() => fileJobs.paper(file(), id, what, world.now()));
      const address = (hasCodes && app.phones?.cardAddress) || null;
      if ('firm' in paper) return desktop.printToPdf({ ...paper, firm: app.firm.value.name });
      return desktop.printToPdf(paper.kind === 'cards' ? { ...paper, address } : paper);
    },
  };
}

const exportFile: Runner<ExportType> = async (app, task, desktop) => {
  const { what, ending, make } = recipeFor(app, task, desktop);
  const title = app.writer.read(task.evening, ({ settings }) => settings.title);
  const path = await desktop.askWhereToSave(fileName(title, what, ending));
  if (!path) return null;
  await writeWholeFile(path, await make());
  const hasNumbers = task.type === 'export' && ['cards', 'slips'].includes(task.what);
  if (app.writer.evening?.id === task.evening && (hasNumbers || task.type === 'save-evening'))
    app.writer.applyOwn({ type: hasNumbers ? 'print' : 'save-file' });
  return `That is saved as ${basename(path)}.`;
};

/** Everything goes into a new folder, so that nothing of the host's is written over. */
const exportAll: Runner<'export-all'> = async (app, { id, evening, separator }, desktop) => {
  const { settings, donations } = app.writer.read(evening, (stored) => stored);
  const { title } = settings;
  const within = await desktop.askForFolder('Choose where to save the results');
  if (!within) return null;
  const folder = await makeNewFolder(join(within, safeName(title, 'results')));
  const tasks: Export[] = [
    { id, evening, type: 'export', what: 'report' },
    { id, evening, type: 'export', what: 'workbook' },
    { id, evening, type: 'export-totals', separator },
  ];
  if (activeCause(donations))
    tasks.push(
      { id, evening, type: 'export', what: 'treasurer' },
      { id, evening, type: 'export-donations', separator },
    );
  for (const { what, ending, make } of tasks.map((task) => recipeFor(app, task, desktop)))
    await writeWholeFile(join(folder, fileName(title, what, ending)), await make());
  return `Everything is saved in the folder “${basename(folder)}”.`;
};

export const EXPORT_RUNNERS = {
  export: { from: DEALER, readsCopy: true, run: exportFile },
  'export-totals': { from: DEALER, readsCopy: true, run: exportFile },
  'export-donations': { from: DEALER_OR_DESK, readsCopy: true, run: exportFile },
  'export-all': { from: DEALER, readsCopy: true, run: exportAll },
  'save-evening': { from: DEALER_OR_DESK, pin: 'tables', run: exportFile },
} satisfies Partial<TaskDeclarations>;
