// The look is the whole room's. The scene is each laptop's own, so is no field.
import { logoSchema, lookSchema } from '../../contract/show/look.ts';
import type { SetUp } from '../../core/feature.ts';
import {
  defineField,
  defineFields,
  defineList,
  type FieldValues,
} from '../../core/records/fields.ts';

const { scene: _scene, ...look } = lookSchema.shape;

export const SHOW_FIELDS = {
  ...defineFields(look),
  logo: defineField(logoSchema.nullable()),
  sponsorLogos: defineList(logoSchema, ({ id }) => id),
};

declare module '../../core/records/fields.ts' {
  interface FieldsByFeature {
    show: typeof SHOW_FIELDS;
  }
}

type Values = FieldValues<typeof SHOW_FIELDS>;

export const SHOW_SET_UP: SetUp = {
  parts: ['show'],
  toFields: ({ show: { scene: _scene, sponsors, ...rest } }): Values => ({
    ...rest,
    sponsorLogos: sponsors,
  }),
  fromFields: ({ sponsorLogos, ...rest }: Values, { show }) => ({
    show: { ...show, ...rest, sponsors: sponsorLogos },
  }),
};
