import { basename } from 'node:path';
import { ANY_LAPTOP, DEALER } from '../../core/permissions.ts';
import { writeWholeFile } from '../../files/whole-file.ts';
import type { Runner, TaskDeclarations } from '../runner.ts';

const startCheck: Runner<'check-laptop'> = async ({ laptopCheck }, { withPhone }, desktop) =>
  void laptopCheck.start(await desktop.loadLaptopCheck(), withPhone);

const saveReport: Runner<'save-check'> = async ({ laptopCheck: { report } }, _, desktop) => {
  const path = await desktop.askWhereToSave('Seven Boxes laptop check.txt');
  if (!path) return null;
  await writeWholeFile(path, report);
  return `That is saved as ${basename(path)}.`;
};

/** The hub may give this laptop another job meanwhile, which must not shut its window in the check. */
export const CHECK_RUNNERS = {
  'check-laptop': { from: DEALER, pin: 'once', run: startCheck },
  'stop-check': { from: ANY_LAPTOP, run: ({ laptopCheck }) => laptopCheck.stop() },
  'save-check': { from: ANY_LAPTOP, run: saveReport },
  'leave-check': { from: ANY_LAPTOP, run: ({ laptopCheck }) => laptopCheck.leave() },
} satisfies Partial<TaskDeclarations>;
