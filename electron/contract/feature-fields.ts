// A feature adds its fields to a view with `declare module`, and fills them in under `views` in its index.

export interface DealerFieldsByFeature {}

/** The whole room sees these, with every scene. */
export interface ProjectorFieldsByFeature {}

/** Every phone is sent these, unsealed, so they hold only what the projector may show. */
export interface RoomFieldsByFeature {}

/** One guest's phone alone is sent these. */
export interface OwnFieldsByFeature {}

/** One staff device alone is sent these. */
export interface StaffFieldsByFeature {}

export interface TableSheetFieldsByFeature {}
