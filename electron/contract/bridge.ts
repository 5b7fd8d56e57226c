// What each window's preload gives its page. The projector's can ask for nothing.
import type { CrowdView } from './crowd/views.ts';
import type { DealerView } from './dealer-view.ts';
import type { Framing, ProjectorStatus } from './projector-status.ts';
import type { ProjectorView } from './projector-view.ts';
import type { Reply } from './refusal.ts';
import type { AnswerTo, Question, Request } from './requests.ts';
import type { ClockView } from './table-games/views.ts';
import type { Screen } from './screens.ts';
import type { Scene } from './show/show.ts';
import type { ProjectorOdds } from './table/odds.ts';
import type { Language } from './languages.ts';

export const CHANNELS = {
  watch: 'watch',
  view: 'view',
  shown: 'shown',
  request: 'request',
  menu: 'menu',
  file: 'file',
} as const;

/** The page carries a menu's choice out, so that it meets the same checks and notices as a button. */
export type MenuChoice =
  | { readonly screen: Screen }
  | { readonly scene: Scene }
  | {
      readonly action:
        | 'import'
        | 'export'
        | 'tables'
        | 'mute'
        | 'restart-projector'
        | 'practise'
        | 'practise-roulette'
        | 'check-laptop'
        | 'keys';
    };

export type OpenedFile =
  { readonly name: string; readonly bytes: Uint8Array<ArrayBuffer> } | { readonly trouble: string };

/** A view as JSON. Electron would carry an object into a page one field at a time, which is slow. */
export type Json<View> = string & { readonly holds?: View };

export interface Watched<View> {
  /** Calls back with the present view, then with every later one. */
  watch(show: (view: Json<View>, serial: number) => void): void;
}

export type ProjectorBridge = Watched<
  ProjectorView &
    ProjectorOdds &
    Framing & { readonly crowd: CrowdView | null; readonly clock: ClockView | null }
> & {
  /** Says that the room has seen all of that view, so that the phones may be told of it. */
  shown(serial: number): void;
};

/** What a spreadsheet in this laptop's region splits a CSV at. */
export type ListSeparator = ',' | ';';

interface Laptop {
  readonly projector: ProjectorStatus;
  readonly listSeparator: ListSeparator;
  /** A new evening starts in this language. */
  readonly laptopLanguage: Language;
  /** A question's number changes whenever its answer may have. */
  readonly revisions: Readonly<Partial<Record<Question['type'], number>>>;
}

export interface DealerBridge extends Watched<DealerView & Laptop> {
  send<Sent extends Request>(
    request: Sent,
    pin?: string,
    anyway?: boolean,
  ): Promise<Reply<AnswerTo<Sent>>>;
  onMenu(obey: (choice: MenuChoice) => void): void;
  onFile(offer: (file: OpenedFile) => void): void;
}
