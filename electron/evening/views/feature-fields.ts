// What the features add to each view. The types are inferred, so a view with a field that no feature fills in does not compile.
import type { Evening } from '../../core/evening.ts';
import type { CommonViews, PersonalViews } from '../../core/feature-views.ts';
import type { Intersection } from '../../core/kinds.ts';
import { FEATURES, type ViewsWith } from '../features.ts';

type Result<Of> = Of extends (input: never) => infer Output ? Output : never;
type Input<Of> = Of extends (input: infer Given) => unknown ? Given : never;
type Added<View extends string> = Result<ViewsWith<View>[View & keyof ViewsWith<View>]>;

export function featureFields<View extends keyof CommonViews>(
  view: View,
  evening: Input<CommonViews[View]>,
): Intersection<Added<View>> {
  const added = FEATURES.all.map(({ views }) => views?.[view]?.(evening as Evening));
  return Object.assign({}, ...added) as Intersection<Added<View>>;
}

export function personalFeatureFields<View extends keyof PersonalViews>(
  view: View,
  evening: Evening,
): (viewer: Input<Result<PersonalViews[View]>>) => Intersection<Result<Added<View>>> {
  const adders = FEATURES.all.flatMap(({ views }) => views?.[view]?.(evening) ?? []);
  return (viewer) =>
    Object.assign({}, ...adders.map((add) => add(viewer as never))) as Intersection<
      Result<Added<View>>
    >;
}
