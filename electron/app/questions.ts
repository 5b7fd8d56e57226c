import { Refused } from '../contract/refusal.ts';
import type { Answers, Question } from '../contract/requests.ts';
import { codeOf } from '../evening/crowd/crowd.ts';
import { refuseContradictions } from '../evening/objections.ts';
import { isEveningQuestion, type EveningQuestion } from '../evening/questions.ts';
import type { App } from './app.ts';
import { awardsToGive } from './awards.ts';
import type { Desktop } from './desktop.ts';
import { summariseEveningFile } from './evening-files.ts';
import { laptopChecks, laptopsPage } from './laptops/views.ts';

type Answerer<Asked extends Question> = (
  app: App,
  question: Asked,
  desktop: Desktop,
) => Promise<Answers[Asked['type']]>;

/** Those that take a thread, a disk or a window. */
const SLOW_QUESTIONS: {
  [Asked in Exclude<Question, EveningQuestion> as Asked['type']]: Answerer<Asked>;
} = {
  backups: ({ backups }) => backups.list(),
  awards: awardsToGive,
  async phones({ phones, rehearsal }) {
    const host = (rehearsal?.phones ?? phones)?.host;
    if (!host) throw new Refused('wrong-moment', 'Guests’ phones are not served from this laptop.');
    return host.page;
  },
  async 'guest-code'({ writer, phones }, { guest }) {
    const evening = writer.requireOpen();
    const code = codeOf(evening, evening.guests.get(guest).id);
    return code === null ? null : { code, address: phones?.address ?? null };
  },
  laptops: ({ laptops }) => laptopsPage(laptops.requiredLink),
  'evenings-nearby': ({ laptops, networkSettings }) =>
    laptops.looking.nearby(networkSettings.choices),
  adapters: async ({ dependencies, networkSettings }) => ({
    all: dependencies.adapters(),
    chosen: networkSettings.choices.adapter ?? null,
  }),
  'evening-file': summariseEveningFile,
  'projector-picture': (_app, _question, desktop) => desktop.projectorPicture(),
  async 'house-edge'({ oddsCache }, { rules }) {
    refuseContradictions(rules);
    return (await oddsCache.tryOut(rules)).houseEdge;
  },
  'guest-list': ({ dependencies }, { bytes, choices }) =>
    dependencies.fileJobs.readList(bytes, choices),
  'check-books': (app) =>
    app.exclusively(() =>
      app.dependencies.fileJobs.checkBooks(app.databaseFile.file, app.writer.requireOpen().id),
    ),
};

export function answer(app: App, question: Question, desktop: Desktop): unknown {
  if (!isEveningQuestion(question))
    return (SLOW_QUESTIONS[question.type] as Answerer<Question>)(app, question, desktop);
  const answered = app.shownWriter.answer(question);
  const { link } = app.laptops;
  if (!link?.evening.open || (question.type !== 'checklist' && question.type !== 'warnings'))
    return answered;
  // Which laptops have been heard from is not the evening's to know.
  const ofLaptops = laptopChecks(link).filter(({ done }) => !done || question.type === 'checklist');
  return [...(answered as Answers['checklist']), ...ofLaptops];
}
