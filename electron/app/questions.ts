import { Refused } from '../contract/refusal.ts';
import type { Answers, Question } from '../contract/requests.ts';
import type { Topic } from '../core/feature.ts';
import {
  ANY_LAPTOP,
  DEALER,
  DEALER_OR_DESK,
  DOOR_WORK,
  type Permission,
} from '../core/permissions.ts';
import { isEveningQuestion, QUESTIONS, type EveningQuestion } from '../evening/features.ts';
import { codeOf } from '../features/crowd/crowd.ts';
import { refuseContradictions } from '../features/table/fouls.ts';
import type { App } from './app.ts';
import { awardsToGive } from './awards.ts';
import { requireDesktop, type Caller } from './caller.ts';
import { summariseEveningFile } from './evening-files.ts';
import { laptopChecks, laptopsPage } from './laptops/views.ts';
import { staffPage } from './phones/staff-page.ts';

type SlowQuestion = Exclude<Question, EveningQuestion>;

interface SlowDeclaration<Asked extends SlowQuestion> extends Permission {
  readonly dependsOn?: readonly Topic[];
  answer(app: App, question: Asked, caller: Caller): Promise<Answers[Asked['type']]>;
}

/** The questions that take a thread, a disk, a network or a window. */
export const SLOW_QUESTIONS: {
  readonly [Asked in SlowQuestion as Asked['type']]: SlowDeclaration<Asked>;
} = {
  backups: { from: DEALER, answer: ({ backups }) => backups.list() },
  awards: { from: DEALER, dependsOn: ['guests', 'records', 'prizes'], answer: awardsToGive },
  phones: {
    from: DEALER,
    async answer({ phones, rehearsal }) {
      const host = (rehearsal?.phones ?? phones)?.host;
      if (!host)
        throw new Refused('wrong-moment', 'Guests’ phones are not served from this laptop.');
      return host.page;
    },
  },
  staff: {
    from: DEALER,
    async answer(app, _, caller) {
      const evening = app.writerFor(caller).requireOpen();
      return app.phonesFor(caller)?.staff?.page ?? staffPage(evening);
    },
  },
  'guest-code': {
    from: DEALER_OR_DESK,
    ownWorkOf: DOOR_WORK,
    pin: 'door',
    dependsOn: ['guests', 'crowd'],
    async answer(app, { guest }, caller) {
      const evening = app.writerFor(caller).requireOpen();
      const code = codeOf(evening, evening.guests.get(guest).id);
      return code === null ? null : { code, address: app.phonesFor(caller)?.address ?? null };
    },
  },
  laptops: { from: ANY_LAPTOP, answer: ({ laptops }) => laptopsPage(laptops.requiredLink) },
  'evenings-nearby': {
    from: DEALER,
    answer: ({ laptops, networkSettings }) => laptops.looking.nearby(networkSettings.value),
  },
  adapters: {
    from: ANY_LAPTOP,
    answer: async ({ dependencies, networkSettings }) => ({
      all: dependencies.adapters(),
      chosen: networkSettings.value.adapter ?? null,
    }),
  },
  'evening-file': {
    from: DEALER,
    answer: (app, { bytes }) => app.exclusively(() => summariseEveningFile(app, bytes)),
  },
  'projector-picture': {
    from: ANY_LAPTOP,
    answer: (_app, _question, caller) => requireDesktop(caller).projectorPicture(),
  },
  'house-edge': {
    from: DEALER,
    async answer({ oddsCache }, { rules }) {
      refuseContradictions(rules);
      return (await oddsCache.tryOut(rules)).houseEdge;
    },
  },
  'guest-list': {
    from: DEALER_OR_DESK,
    answer: ({ dependencies }, { bytes, choices }) =>
      dependencies.fileJobs.readList(bytes, choices),
  },
  'check-books': {
    from: DEALER,
    answer: (app) =>
      app.exclusively(() =>
        app.dependencies.fileJobs.checkBooks(app.databaseFile.file, app.writer.requireOpen().id),
      ),
  },
};

export function answerQuestion(app: App, question: Question, caller: Caller): unknown {
  if (!isEveningQuestion(question))
    return SLOW_QUESTIONS[question.type].answer(app, question as never, caller);
  const answered = app.writerFor(caller).answer(question, caller);
  const { link } = app.laptops;
  if (!link?.evening.open || (question.type !== 'checklist' && question.type !== 'warnings'))
    return answered;
  // Which laptops have been heard from is not the evening's to know.
  const ofLaptops = laptopChecks(link).filter(({ done }) => !done || question.type === 'checklist');
  return [...(answered as Answers['checklist']), ...ofLaptops];
}

const TOPICS_BY_QUESTION = Object.entries({ ...QUESTIONS, ...SLOW_QUESTIONS }).flatMap(
  ([type, { dependsOn }]) => (dependsOn ? { type, dependsOn } : []),
);

/** For the dealer's window, which asks a question again when its number changes. */
export function questionRevisions({ shownWriter, backups }: App): Record<string, number> {
  const revisions = TOPICS_BY_QUESTION.map(
    ({ type, dependsOn }) => [type, shownWriter?.revisions.of(...dependsOn) ?? 0] as const,
  );
  return { ...Object.fromEntries(revisions), backups: backups.view.revision };
}
