// All that the rest of the app needs to know of a feature. `evening/features.ts` lists them.
import type { SceneView } from '../contract/projector-view.ts';
import type { Answers, Command, CommandOf, Question, QuestionOf } from '../contract/requests.ts';
import type { Check } from '../contract/running-order/views.ts';
import type { Settings } from '../contract/settings.ts';
import type { Books } from './books.ts';
import type { Change, Rows } from './change.ts';
import type { OpenDecision } from './decisions.ts';
import type { DerivedParts, Evening, Parts } from './evening.ts';
import type { CommonViews, PersonalViews } from './feature-views.ts';
import type { History } from './history.ts';
import type { Movement } from './ledger.ts';
import type { Permission, PinScope, Role } from './permissions.ts';
import type { RecordBatch } from './record-batch.ts';
import type { FieldDeclarations } from './records/fields.ts';
import type { EveningRecord, Fact, RecordDeclaration } from './records/record.ts';
import type { StoredRecords } from './records/stored-records.ts';
import type { SummaryDeclaration } from './summary.ts';
import type { World } from './world.ts';

/** Who sent a command or a question. `staff` is the id of a volunteer's own device, and `null` for a laptop. */
export interface Sender {
  readonly role: Role;
  readonly staff: string | null;
}

export interface LastEntry {
  readonly id: string;
  readonly type: string;
  /** There are none here if another laptop carried the entry out. */
  readonly facts: NonNullable<Change['facts']>;
}

/** What decides whether a command is its sender's own work. */
export interface SendersWork {
  readonly number: number;
  /** Its latest entry, for as long as that can be taken back. */
  readonly lastEntry: LastEntry | null;
}

/** What a command or a question may read besides the evening. */
export interface Context {
  readonly world: World;
  readonly records: StoredRecords;
  readonly history: History;
  readonly features: Features;
  /** The app's own commands have none. */
  readonly sender?: Sender;
}

/** Decides a command, or answers a question. A handler changes nothing itself, and refuses by throwing. */
export type Handler<Sent, Result = Change> = (
  evening: Evening,
  sent: Sent,
  context: Context,
) => Result;
export type Decider<Type extends Command['type'], Result = Change> = Handler<
  CommandOf<Type>,
  Result
>;
export type Answerer<Type extends Question['type']> = Handler<QuestionOf<Type>, Answers[Type]>;
export type DecisionFinder = (evening: Evening, context: Context) => OpenDecision[];
export type Warning = (evening: Evening, context: Context) => Check[];
export type Amender = NonNullable<Feature['amend']>;

/** A command that the app sends by itself. No page can send one. */
export interface OwnCommandDeclaration<Sent = never> {
  /** Gives `null` if there is nothing to do. */
  readonly decide: Handler<Sent, Change | null>;
  /** The laptops whose records of this command the others accept. Without this, only a dealer's. */
  readonly from?: readonly Role[];
  /** The command's summary is about this laptop's copy, and would be news to no other. */
  readonly isLocal?: true;
}

export interface CommandDeclaration<Sent = never> extends Pick<
  OwnCommandDeclaration<Sent>,
  'decide' | 'isLocal'
> {
  readonly from: readonly Role[];
  readonly ownWorkOf?: Permission['ownWorkOf'];
  /** The command is those jobs' own work only if this holds. Otherwise it is the host's. */
  readonly ownWorkIf?: (command: Sent, sender: SendersWork) => boolean;
  /** Whoever made this entry may take it back for a minute. */
  readonly isEntry?: true;
  readonly pin?: PinScope | ((command: Sent, evening: Evening) => PinScope | undefined);
  /** A command that opens an evening gives that evening here, still closed. */
  readonly opens?: (
    command: Sent,
    stored: { read(id: string): Evening; load(id: string): Evening },
    context: Context,
  ) => { evening: Evening; isNew: boolean };
  /** The command is played at this laptop's game, so the guests whose chips it stakes must come here. */
  readonly atTable?: true;
  /** The command shows that its guest is standing here, and so has left any other laptop's table. */
  readonly inPerson?: true;
  /** The laptop that holds the command's guest may be asked to carry it out. */
  readonly isForwarded?: true;
  /** The command marks its guest as here, although nobody has said that they are. */
  readonly impliesPresence?: true;
  /** Only the command's type is stored, since it holds a secret, or a whole room's doings that its round will record. */
  readonly isUnstored?: true;
  /** After the command, the laptop is the dealer's again. */
  readonly locksPin?: true;
  /** What a guest's statement calls it, where its summary will not do. */
  readonly onStatement?: string;
}

/** What an answer can depend on: a part of the evening, or something that a commit stores. */
export type Topic =
  keyof Parts | keyof DerivedParts | 'chips' | 'results' | 'records' | 'history' | 'anything';

export interface QuestionDeclaration<Type extends Question['type']> extends Permission {
  /** A page asks again only when one of these has changed. */
  readonly dependsOn: readonly Topic[];
  readonly answer: Answerer<Type>;
}

/** Parts that are stored whole and shared as edits. A command only gives the new part, and its edits are found from that. */
export interface SetUp {
  readonly parts: readonly (keyof Evening)[];
  toFields(evening: Evening): Readonly<Record<string, unknown>>;
  fromFields(fields: Readonly<Record<string, unknown>>, evening: Evening): Partial<Parts>;
}

/** Something of a feature's that names a guest, and so keeps them on the list. */
export interface GuestTie {
  readonly guest: string;
  /** The reason finishes a sentence that begins with the guest's name. */
  readonly reason: string;
  readonly showsPresence: boolean;
}

/** How erasing names finds a feature's typed text in stored commands, summaries and parts, which is by its key. */
export interface TypedText {
  /** What is to stand for text of each meaning. A key means itself, unless it is among the `meanings`. */
  readonly standIns?: Readonly<Record<string, string | null>>;
  readonly meanings?: Readonly<Record<string, string>>;
  /** What a `name` means, by the key that its object stands under, or by that object's type or kind. */
  readonly nameMeanings?: Readonly<Record<string, string>>;
}

/** A page's command, or one of the app's own. */
export interface AnyCommand {
  readonly id: string;
  readonly type: string;
}

export interface Feature {
  /** Gives the feature's parts of a new evening, which may be `like` a past one. */
  initial?(settings: Settings, world: World, like?: Evening): Partial<Evening>;
  readonly commands?: { readonly [Type in Command['type']]?: CommandDeclaration<CommandOf<Type>> };
  readonly ownCommands?: Readonly<Record<string, OwnCommandDeclaration>>;
  readonly questions?: { readonly [Type in Question['type']]?: QuestionDeclaration<Type> };
  readonly records?: Readonly<Record<string, RecordDeclaration>>;
  readonly fields?: FieldDeclarations;
  readonly summaries?: Readonly<Record<string, SummaryDeclaration>>;
  readonly typedText?: TypedText;
  /** The running order lists, by name, which warnings it gives at each stage. */
  readonly warnings?: Readonly<Record<string, Warning>>;
  /** What two laptops did differently, for the host to settle. */
  readonly decisions?: DecisionFinder;
  readonly scenes?: { readonly [Scene in SceneView['scene']]?: (evening: Evening) => SceneView };
  readonly views?: CommonViews & PersonalViews;
  /** Staff devices are sent their views again when one of these has changed. */
  readonly staffViewDependsOn?: readonly Topic[];
  readonly setUp?: SetUp;
  /** Works out the feature's derived parts when an evening is loaded, and again after new records. */
  readonly derived?: {
    load(
      evening: Pick<Evening, 'id' | 'guests' | 'edits'>,
      stored: StoredRecords,
    ): Partial<DerivedParts>;
    update(evening: Evening, rows: Rows, stored: StoredRecords): Partial<DerivedParts>;
  };
  /** The chips that one more record moves and, for Check the books, those that all of its records have. */
  readonly chips?: {
    movedBy(record: EveningRecord, batch: RecordBatch): Movement[];
    due?(books: Books): Movement[];
  };
  /** Adds to any command's change, or refuses it. Each feature has its turn, in the order of the list. */
  amend?(evening: Evening, change: Change, command: AnyCommand, context: Context): Change;
  /** Gives the ties as they will be once the `pending` facts are stored. */
  guestTies?(evening: Evening, pending: readonly Fact[]): GuestTie[];
  /** Whether a trial run has anything of this feature's to clear, and what it keeps. */
  readonly trial?: { hasPlay?(evening: Evening): boolean; keep(trial: Evening): Change };
}

/** Every feature, with each kind of declaration gathered by name. */
export interface Features extends Required<
  Pick<Feature, 'records' | 'fields' | 'summaries' | 'warnings'>
> {
  readonly all: readonly Feature[];
  readonly commands: Readonly<
    Record<string, Omit<CommandDeclaration, 'from'> & OwnCommandDeclaration>
  >;
  isOwnCommand(command: AnyCommand): boolean;
}

export const guestTiesOf = (
  features: Features,
  evening: Evening,
  pending: readonly Fact[] = [],
): GuestTie[] =>
  features.all
    .flatMap((feature) => feature.guestTies?.(evening, pending) ?? [])
    .map((tie) => ({ ...tie, guest: evening.guests.idOf(tie.guest) }));

/** Stands for a note or a reason once names are erased. */
export const ERASED = 'erased';
