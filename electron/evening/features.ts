// Every feature of an evening. The types below are inferred from the list, and so is the lint rule on imports.
import type { Question, QuestionOf } from '../contract/requests.ts';
import type { Feature, Features, OwnCommandDeclaration, Warning } from '../core/feature.ts';
import { core } from '../core/index.ts';
import type { Intersection } from '../core/kinds.ts';
import { cashier } from '../features/cashier/index.ts';
import { crowd } from '../features/crowd/index.ts';
import { donations } from '../features/donations/index.ts';
import { door } from '../features/door/index.ts';
import { final } from '../features/final/index.ts';
import { guestList } from '../features/guest-list/index.ts';
import { donationRequests } from '../features/donation-requests/index.ts';
import { history } from '../features/history/index.ts';
import { joining } from '../features/joining/index.ts';
import { laptops } from '../features/laptops/index.ts';
import { phoneBets } from '../features/phone-bets/index.ts';
import { prizes } from '../features/prizes/index.ts';
import { roomRound } from '../features/room-round/index.ts';
import { roulette } from '../features/roulette/index.ts';
import { tableGames } from '../features/table-games/index.ts';
import { settings } from '../features/settings/index.ts';
import { show } from '../features/show/index.ts';
import { staff } from '../features/staff/index.ts';
import { table } from '../features/table/index.ts';
import { lifecycle } from './lifecycle.ts';
import type { ListedWarning } from './running-order/checklists.ts';
import { runningOrder } from './running-order/index.ts';

/** A feature may use those before it, through their indexes. They amend a change in this order too. */
const LIST = [
  core,
  show,
  table,
  settings,
  cashier,
  crowd,
  phoneBets,
  prizes,
  tableGames,
  roomRound,
  roulette,
  final,
  donations,
  guestList,
  door,
  joining,
  donationRequests,
  history,
  laptops,
  staff,
  runningOrder,
  lifecycle,
] as const;

type Gathered<Key extends keyof Feature> = Intersection<
  Extract<(typeof LIST)[number], Record<Key, unknown>>[Key]
>;

const gather = <Key extends keyof Feature>(key: Key): Gathered<Key> =>
  Object.assign({}, ...LIST.map((feature: Feature) => feature[key])) as Gathered<Key>;

/** A command that is in the contract, and that no feature declares, does not compile here. */
export const COMMANDS: Required<NonNullable<Feature['commands']>> = gather('commands');
export const QUESTIONS = gather('questions');
export const FEATURE_SCENES = gather('scenes');
const OWN_COMMANDS = gather('ownCommands');
const WARNINGS: Record<ListedWarning, Warning> = gather('warnings');

export const FEATURES: Features = {
  all: LIST,
  commands: { ...COMMANDS, ...OWN_COMMANDS },
  records: gather('records'),
  fields: gather('fields'),
  summaries: gather('summaries'),
  warnings: WARNINGS,
  isOwnCommand: ({ type }) => type in OWN_COMMANDS,
};

/** The `views` of every feature that adds to this one. */
export type ViewsWith<View extends string> = Extract<
  (typeof LIST)[number],
  { views: Record<View, unknown> }
>['views'];

type OwnCommands = typeof OWN_COMMANDS;

/** What the app does for itself, or as part of a task. */
export type OwnCommand = {
  [Type in keyof OwnCommands]: {
    readonly type: Type;
  } & (OwnCommands[Type] extends OwnCommandDeclaration<infer Fields> ? Fields : never);
}[keyof OwnCommands];

/** A question that an evening answers at once. The rest take a thread, a disk or a window. */
export type EveningQuestion = QuestionOf<keyof typeof QUESTIONS>;

export const isEveningQuestion = (question: Question): question is EveningQuestion =>
  question.type in QUESTIONS;
