export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Screen {
  readonly id: number;
  /** Built into the laptop. Not every system reports it. */
  readonly internal: boolean;
  readonly bounds: Area;
  readonly workArea: Area;
}

export interface Placement {
  readonly fullScreen: boolean;
  readonly bounds: Area;
}

/** The laptop's own screen, even where the projector has been made the main display. */
export const dealerScreen = (screens: readonly Screen[], primary: Screen): Screen =>
  screens.find((screen) => screen.internal) ?? primary;

/** Full screen on a display that the dealer is not using; failing that, an ordinary window. */
export function projectorPlacement(screens: readonly Screen[], dealers: Screen): Placement {
  const isElsewhere = ({ bounds }: Screen): boolean =>
    bounds.x !== dealers.bounds.x || bounds.y !== dealers.bounds.y;
  const others = screens.filter(isElsewhere);
  const wall = others.find((screen) => !screen.internal) ?? others[0];
  if (wall) return { fullScreen: true, bounds: wall.bounds };

  const { x, y, width: across, height: down } = dealers.workArea;
  const width = Math.round(across * 0.6);
  const height = Math.round((width * 9) / 16);
  const centred = {
    x: x + Math.round((across - width) / 2),
    y: y + Math.round((down - height) / 2),
  };
  return { fullScreen: false, bounds: { ...centred, width, height } };
}
