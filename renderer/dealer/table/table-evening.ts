import type { EveningView, TableView } from '../../../electron/contract/dealer-view.ts';

/** The table's components are mounted only on a laptop that has a table. */
export type TableEvening = EveningView & TableView;
