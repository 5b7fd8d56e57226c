import type { AwardView } from '../contract/prizes/views.ts';
import type { Evening } from '../core/evening.ts';
import type { Award } from '../features/prizes/prizes.ts';
import { awardView } from '../features/prizes/views.ts';
import type { App } from './app.ts';
import type { Runner } from './runner.ts';

/** They are found by playing every round again, which is done on a thread. */
function awardsEarned(app: App, { id }: Evening): Promise<Award[]> {
  return app.exclusively(() => app.dependencies.fileJobs.awards(app.databaseFile.file, id));
}

export async function awardsToGive(app: App): Promise<AwardView[]> {
  const evening = app.writer.requireOpen();
  return (await awardsEarned(app, evening)).map((award) =>
    awardView(evening, award, evening.guests.distinctName),
  );
}

export const giveEarnedAward: Runner<'give-award'> = async (app, { kind }) => {
  const evening = app.writer.requireOpen();
  const award = (await awardsEarned(app, evening)).find((each) => each.kind === kind);
  if (app.writer.evening?.id === evening.id) app.writer.applyOwn({ type: 'award', award });
};
