import type { AppStatus, Coaching } from './app-status.ts';
import type { PhonesView } from './crowd/views.ts';
import type { DealerFieldsByFeature } from './feature-fields.ts';
import type { LaptopCheckView } from './laptop-check/views.ts';
import type { LiveView } from './laptops/views.ts';
import type { PrizePlan } from './prizes/plan.ts';
import type { Closing } from './prizes/views.ts';
import type { RoomRoundControls } from './room-round/views.ts';
import type { ClockView } from './table-games/views.ts';
import type { OrderView } from './running-order/views.ts';
import type { Switches } from './screens.ts';
import type { Settings } from './settings.ts';
import type { Show } from './show/show.ts';
import type { TableControls } from './table/controls.ts';
import type { FeltView } from './table/felt-view.ts';
import type { AdviceView } from './table/odds.ts';
import type { Preset, Rules } from './table/rules.ts';

export interface TableView {
  readonly turn: number;
  readonly felt: FeltView;
  readonly controls: TableControls;
}

/** A desk or a screen has no table unless it is the hub, and for a moment the hub may have none. */
export type NoTable = Readonly<Record<keyof TableView, null>>;

export type EveningView = EveningFields & (TableView | NoTable);

interface EveningFields extends DealerFieldsByFeature {
  readonly id: string;
  readonly settings: Settings;
  readonly show: Show;
  readonly tableNumber: number;
  /** The main laptop gives the prizes, and runs the running order. */
  readonly isMain: boolean;
  readonly live: LiveView | null;
  readonly switches: Switches;
  /** `null` while phones are off. */
  readonly phones: PhonesView | null;
  /** The dealer may change to a room round, once any round in play is over. */
  readonly offersRoomRound: boolean;
  /** `null` unless it is the table's game. */
  readonly roomRound: RoomRoundControls | null;

  /** Phones have been on at some time, so there may be points. */
  readonly hasCrowd: boolean;
  readonly plan: PrizePlan;
  readonly closing: Closing;
  readonly order: OrderView;
  /** A final has been played, and its result kept. */
  readonly hasFinal: boolean;
  /** The past round that the projector is showing. */
  readonly replay: { readonly round: string; readonly step: number } | null;
}

export interface PastEvening {
  readonly id: string;
  readonly title: string;
  readonly settings: Settings;
  readonly startedAt: number;
  readonly guests: number;
  readonly rounds: number;
  readonly hasDonations: boolean;
}

/** The first screen. */
export interface LobbyView {
  readonly defaults: Settings;
  readonly past: readonly PastEvening[];
}

/** At most one of `evening` and `lobby` is set, and neither while there is trouble. */
export interface EveningsView {
  readonly presets: Readonly<Record<Preset, Rules>>;
  readonly evening: EveningView | null;
  readonly lobby: LobbyView | null;
}

export interface DealerView extends EveningsView {
  readonly status: AppStatus;
  readonly advice: AdviceView | null;
  readonly clock: ClockView | null;
  /** While this is set, `evening` is the practice table's. */
  readonly coaching: Coaching | null;
  /** While this is set, `evening` is the made-up one. */
  readonly rehearsal: { readonly phones: boolean; readonly words: string } | null;
  /** While this is set, the window shows nothing else. */
  readonly laptopCheck: LaptopCheckView | null;
}
