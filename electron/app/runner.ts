import type { Task } from '../contract/requests.ts';
import type { Permission } from '../core/permissions.ts';
import type { App } from './app.ts';
import type { Desktop } from './desktop.ts';

/** Carries a task out. It may give a sentence for the host. */
export type Runner<Type extends Task['type']> = (
  app: App,
  task: Task & { type: Type },
  desktop: Desktop,
) => unknown;

export type TaskDeclarations = {
  readonly [Type in Task['type']]: Permission & { readonly run: Runner<Type> };
};
