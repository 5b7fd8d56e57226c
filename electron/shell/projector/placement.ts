import type { Display, Rectangle, Size } from 'electron';

export type Area = Rectangle;

/** An `internal` screen is built into the laptop. Not every system says which that is. */
export type Screen = Pick<Display, 'id' | 'label' | 'internal' | 'bounds' | 'workArea'>;

/** A display's id and place change with a reboot, so a remembered id is only a hint. */
export type KnownScreen = Pick<Screen, 'id' | 'label' | 'internal'> & Size;

export type Choice = 'auto' | 'window' | KnownScreen;

export interface ScreenLayout {
  readonly screens: readonly Screen[];
  readonly dealers: Screen;
  readonly choice: Choice;
  /** The projector has filled this display since launch. */
  readonly lastUsed: KnownScreen | null;
  /** The host has asked for the projector's window to fill the dealer's own screen. */
  readonly covering: boolean;
}

export type Placement =
  | { readonly state: 'projector' | 'covering'; readonly screen: Screen }
  | { readonly state: 'window'; readonly bounds: Area }
  | { readonly state: 'unplugged' };

export function rememberScreen({ id, label, internal, bounds }: Screen): KnownScreen {
  return { id, label, internal, width: bounds.width, height: bounds.height };
}

/** A display's name counts for most, since a projector's size changes with its settings. */
export function recognise(screens: readonly Screen[], known: KnownScreen): Screen | undefined {
  const score = ({ id, label, bounds }: Screen): number =>
    4 * Number(label !== '' && label === known.label) +
    2 * Number(bounds.width === known.width && bounds.height === known.height) +
    Number(id === known.id);
  return screens
    .filter((screen) => screen.internal === known.internal && score(screen) >= 2)
    .sort((a, b) => score(b) - score(a))[0];
}

/** This test is stricter than `recognise`, since a laptop's screen often has a projector's size. */
function isSameScreen(screen: Screen, { id, label, width, height }: KnownScreen): boolean {
  if (label !== '') return screen.label === label;
  return screen.id === id && screen.bounds.width === width && screen.bounds.height === height;
}

/**
 * The dealer gets the laptop's own screen, even where the projector is the main display. Where the system
 * does not say which is built in, it is one that the host has not chosen for the projector.
 */
export function dealerScreen(screens: readonly Screen[], primary: Screen, choice: Choice): Screen {
  const builtIn = screens.find((screen) => screen.internal);
  if (builtIn || typeof choice === 'string' || !isSameScreen(primary, choice))
    return builtIn ?? primary;
  const others = otherScreens({ screens, dealers: primary });
  return others.find((screen) => !isSameScreen(screen, choice)) ?? primary;
}

/** A display that mirrors the dealer's is not another display. */
export const otherScreens = ({
  screens,
  dealers,
}: Pick<ScreenLayout, 'screens' | 'dealers'>): Screen[] =>
  screens.filter(({ bounds }) => bounds.x !== dealers.bounds.x || bounds.y !== dealers.bounds.y);

function displayFor(layout: ScreenLayout): Screen | undefined {
  const { choice, lastUsed } = layout;
  if (choice === 'window') return undefined;
  const others = otherScreens(layout);
  const same = (lastUsed && recognise(others, lastUsed)) ?? undefined;
  const any = others.find((screen) => !screen.internal) ?? others[0];
  if (choice === 'auto') return same ?? any;
  // At a new venue any projector will do. In mid-evening, the show must not jump to another screen.
  return recognise(others, choice) ?? (lastUsed ? same : any);
}

export function windowOn({ workArea: { x, y, width: across, height: down } }: Screen): Area {
  const width = Math.round(across * 0.6);
  const height = Math.round((width * 9) / 16);
  return {
    x: x + Math.round((across - width) / 2),
    y: y + Math.round((down - height) / 2),
    width,
    height,
  };
}

export function projectorPlacement(layout: ScreenLayout): Placement {
  const { dealers, choice, lastUsed, covering } = layout;
  if (covering) return { state: 'covering', screen: dealers };
  const screen = displayFor(layout);
  if (screen) return { state: 'projector', screen };
  if (lastUsed && choice !== 'window') return { state: 'unplugged' };
  return { state: 'window', bounds: windowOn(dealers) };
}

export function areaOf(placement: Placement): Partial<Area> {
  if (placement.state === 'unplugged') return {};
  return placement.state === 'window' ? placement.bounds : placement.screen.bounds;
}
