// Each window's view is the evening's, with what only the app knows: its status, the odds and the phones' figures.
import type { AppStatus, Trouble } from '../contract/app-status.ts';
import type { CrowdView } from '../contract/crowd/views.ts';
import type { DealerView } from '../contract/dealer-view.ts';
import type { ProjectorView } from '../contract/projector-view.ts';
import type { ClockView } from '../contract/table-games/views.ts';
import type { ProjectorOdds } from '../contract/table/odds.ts';
import type { Practice } from '../evening/practice/practice.ts';
import { dealerView, NOTHING_OPEN } from '../evening/views/dealer-view.ts';
import { projectorView } from '../evening/views/projector-view.ts';
import type { EveningWriter } from '../evening/writer.ts';
import type { AppParts } from './app-parts.ts';
import type { Dependencies } from './dependencies.ts';
import type { firmFileIn } from './laptop-settings.ts';
import type { CheckMode } from './laptop-check/check-mode.ts';
import type { Laptops } from './laptops/laptops.ts';
import { NO_ODDS, type OddsCache } from './odds-cache.ts';
import type { Phones } from './phones/phones.ts';
import type { Rehearsal } from './rehearsal/rehearsal.ts';

interface Shown extends AppParts {
  readonly gameClock: { readonly view: ClockView | null };
  readonly shownWriter: EveningWriter | null;
  readonly shownPhones: Phones | null;
  readonly practice: Practice | null;
  readonly rehearsal: Rehearsal | null;
  readonly laptopCheck: CheckMode;
  readonly laptops: Laptops;
  readonly oddsCache: OddsCache;
  readonly firm: ReturnType<typeof firmFileIn>;
  readonly pinView: AppStatus['pin'];
}

export type ProjectorWindowView = ProjectorView &
  ProjectorOdds & { crowd: CrowdView | null; clock: ClockView | null };

const NOT_SHOWN: Trouble = {
  kind: 'unreachable',
  cause:
    'They are not damaged, but a fault in Seven Boxes stops them being shown. Help has the log.',
};

/** A view that fails must not take another with it, nor have a stored command reported as failed. */
export function attempt<Value>(log: Dependencies['log'], show: () => Value): Value | undefined {
  try {
    return show();
  } catch (error) {
    log.error('Could not show a view', error);
    return undefined;
  }
}

export function dealerWindowView(app: Shown): DealerView {
  const { log } = app.dependencies;
  const { preview, trouble } = app.databaseFile;
  const shown = app.shownWriter;
  const evenings = attempt(log, () => shown && dealerView(shown));
  const status = {
    trouble: evenings && preview ? null : (trouble ?? (evenings ? null : NOT_SHOWN)),
    folder: app.dependencies.folder,
    firm: app.firm.value.name,
    ...app.laptops.status,
    erasuresOwed: evenings?.lobby ? app.erasureOrders.owed : [],
    pin: app.pinView,
    backups: app.backups.view,
    nameless: evenings?.lobby ? app.databaseFile.erasures.of('names') : [],
  };
  return {
    ...(evenings ?? NOTHING_OPEN),
    status,
    advice: attempt(log, () => app.oddsCache.forDealer(shown?.evening ?? null)) ?? null,
    clock: app.gameClock.view,
    coaching: attempt(log, () => app.practice?.coaching) ?? null,
    rehearsal: app.rehearsal && {
      phones: app.rehearsal.choices() !== null,
      words: app.rehearsal.words,
    },
    laptopCheck: app.laptopCheck.view,
  };
}

export function projectorWindowView(app: Shown): ProjectorWindowView {
  const { log } = app.dependencies;
  const writer = app.shownWriter;
  const phones = app.shownPhones;
  const view = attempt(log, () => projectorView(writer)) ?? projectorView(null);
  return {
    ...(view.scene === 'leaderboard' && phones
      ? { ...view, boards: [...view.boards, ...phones.boards] }
      : view),
    ...(attempt(log, () => app.oddsCache.forProjector(writer?.evening ?? null)) ?? NO_ODDS),
    crowd: attempt(log, () => phones?.forProjector) ?? null,
    clock: app.gameClock.view,
  };
}
