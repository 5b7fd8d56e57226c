import type { AwardView } from '../contract/prizes/views.ts';
import type { Evening } from '../core/evening.ts';
import type { Award } from '../features/prizes/prizes.ts';
import { awardView } from '../features/prizes/views.ts';
import type { App } from './app.ts';
import type { Runner } from './runner.ts';

/** The awards can change only when one of these does. */
const AWARD_TOPICS = ['guests', 'records', 'table'] as const;

const latest = new WeakMap<App, { revision: number; awards: Award[] }>();

/** Awards are found by playing every round again, which is done on a thread, and not again to give one that is on show. */
const findAwards = (app: App, { id }: Evening): Promise<Award[]> =>
  app.exclusively(async () => {
    const revision = app.writer.revisions.of(...AWARD_TOPICS);
    const known = latest.get(app);
    if (known?.revision === revision) return known.awards;
    const awards = await app.dependencies.fileJobs.awards(app.databaseFile.file, id);
    latest.set(app, { revision, awards });
    return awards;
  });

export async function awardsToGive(app: App): Promise<AwardView[]> {
  const evening = app.writer.requireOpen();
  const awards = await findAwards(app, evening);
  return awards.map((award) => awardView(evening, award, evening.guests.distinctName));
}

export const giveEarnedAward: Runner<'give-award'> = async (app, { kind }) => {
  const evening = app.writer.requireOpen();
  const award = (await findAwards(app, evening)).find((earned) => earned.kind === kind);
  if (app.writer.evening?.id === evening.id) app.writer.applyOwn({ type: 'award', award });
};
