// What a question's answer depends on, so that a page asks again only when it may have changed.
import type { Question } from './requests.ts';

/** The parts of an evening that change apart from each other. */
export const EVENING_TOPICS = [
  'guests',
  'chips',
  'table',
  'results',
  'history',
  'prizes',
  'order',
  'donations',
  'crowd',
] as const;

export type EveningTopic = (typeof EVENING_TOPICS)[number];
/** What depends on the `network` is asked again every second. */
export type Topic = EveningTopic | 'backups' | 'network';

/** Each number changes when its topic does. */
export type Revisions = Readonly<Record<EveningTopic, number>>;

export const DEPENDS_ON: Record<Question['type'], readonly Topic[]> = {
  guests: ['guests', 'chips', 'table', 'prizes'],
  removable: ['guests', 'chips', 'table', 'prizes', 'donations'],
  arrivals: ['guests', 'chips'],
  party: ['guests', 'chips'],
  revision: ['guests', 'chips', 'table', 'prizes', 'donations'],
  imports: ['history'],
  teams: ['guests', 'chips', 'prizes'],
  'chips-away': ['guests', 'history'],
  'replaced-count': ['history'],
  decisions: ['guests', 'history'],
  'has-been-played': ['history', 'guests', 'chips', 'table', 'prizes', 'donations'],
  'missing-laptops': ['history'],
  tables: ['history'],
  rounds: ['guests', 'history'],
  round: ['guests', 'history'],
  statement: ['guests', 'history'],
  notes: ['guests', 'history'],
  donations: ['guests', 'donations'],
  'reversal-doubts': ['guests', 'chips', 'prizes', 'donations'],
  'cashing-up': ['donations'],
  fundraising: ['donations'],
  'ticket-objection': ['guests', 'prizes'],
  prizes: ['guests', 'chips', 'prizes', 'donations'],
  'final-line-up': ['guests', 'chips', 'prizes'],
  checklist: [...EVENING_TOPICS, 'network'],
  warnings: EVENING_TOPICS,
  awards: ['guests', 'results', 'prizes', 'crowd'],
  backups: ['backups'],
  phones: ['network'],
  'guest-code': ['history'],
  laptops: ['network'],
  'evenings-nearby': ['network'],
  adapters: ['network'],
  'house-edge': [],
  'guest-list': [],
  'evening-file': [],
  'check-books': [],
  'projector-picture': [],
};
