import { setTimeout as after } from 'node:timers/promises';
import type { BrowserWindow } from 'electron';
import { fullScreen } from './full-screen.ts';
import type { Area, Placement } from './placement.ts';

const TRIES = 5;
const SETTLE_MS = 60;
const NEWS_OF_DISPLAYS_MS = 500;

export function isCentredIn(window: BrowserWindow, area: Area): boolean {
  const { x, y, width, height } = window.getBounds();
  const [across, down] = [x + width / 2 - area.x, y + height / 2 - area.y];
  return across >= 0 && across < area.width && down >= 0 && down < area.height;
}

/** Between displays of different scales the first move often falls short, so it is checked. */
async function fill(window: BrowserWindow, area: Area, isWanted: () => boolean): Promise<void> {
  // The window is already there, though the display may have changed size.
  if (window.isVisible() && fullScreen.isOn(window) && isCentredIn(window, area))
    return fullScreen.enter(window);
  fullScreen.leave(window);
  for (let tries = 0; tries < TRIES; tries++) {
    window.setBounds(area);
    // The window is shown inactive, so that the keyboard stays with the dealer.
    window.showInactive();
    await after(SETTLE_MS);
    if (!isWanted()) return;
    if (isCentredIn(window, area)) return fullScreen.enter(window);
  }
  // The window cannot be moved, as on Wayland. Full screen here would cover the dealer.
}

/** `isWanted` turns false if a later placement has taken over, or the window has gone. */
export async function applyPlacement(
  window: BrowserWindow,
  placement: Placement,
  isWanted: () => boolean,
): Promise<void> {
  if (placement.state === 'unplugged') return window.hide();
  if (placement.state !== 'window') return fill(window, placement.screen.bounds, isWanted);
  fullScreen.leave(window);
  window.setBounds(placement.bounds);
  window.showInactive();
}

/**
 * When a cable comes out, the system may push the projector's window onto the laptop before it tells us
 * that the display has gone. The window therefore hides on landing there, and is then placed afresh.
 */
export function keepOffLaptop(
  window: BrowserWindow,
  areas: () => { projector: Area; laptop: Area } | null,
  placeAfresh: () => void,
): void {
  // Where windows cannot be placed, this one never reaches the projector by itself, and is left to the host.
  let hasArrived = false;
  function hideIfOnLaptop(): void {
    const now = window.isVisible() && areas();
    if (!now) return;
    if (isCentredIn(window, now.projector)) return void (hasArrived = true);
    if (!hasArrived || !isCentredIn(window, now.laptop)) return;
    window.hide();
    setTimeout(placeAfresh, NEWS_OF_DISPLAYS_MS);
  }
  window.on('show', hideIfOnLaptop).on('move', hideIfOnLaptop).on('resize', hideIfOnLaptop);
}
