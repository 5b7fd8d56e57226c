import type {
  DealerFieldsByFeature,
  OwnFieldsByFeature,
  ProjectorFieldsByFeature,
  RoomFieldsByFeature,
  StaffFieldsByFeature,
  TableSheetFieldsByFeature,
} from '../contract/feature-fields.ts';
import type { SceneView } from '../contract/projector-view.ts';
import type { Switches } from '../contract/screens.ts';
import type { Evening } from './evening.ts';
import type { StaffDevice } from './laptops/members.ts';

/** The fields that a feature adds to the views which are the same for all who see them. */
export interface CommonViews {
  dealer?(evening: Evening): Partial<DealerFieldsByFeature>;
  switches?(evening: Evening): Partial<Switches>;
  /** The projector is on between evenings too. */
  projector?(evening: Evening | null): Partial<ProjectorFieldsByFeature>;
  thanks?(evening: Evening): Partial<Extract<SceneView, { scene: 'thanks' }>>;
  room?(evening: Evening): Partial<RoomFieldsByFeature>;
  tableSheet?(evening: Evening): Partial<TableSheetFieldsByFeature>;
}

/** Each gives a function, so that what is the same for every viewer is worked out once. */
export interface PersonalViews {
  own?(evening: Evening): (guest: string) => Partial<OwnFieldsByFeature>;
  staff?(evening: Evening): (device: StaffDevice) => Partial<StaffFieldsByFeature>;
}
