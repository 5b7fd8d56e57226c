import { powerMonitor, screen, type BrowserWindow, type Input, type WebContents } from 'electron';
import type { ProjectorStatus } from '../../contract/projector-status.ts';
import type { Log } from '../../storage/log.ts';
import { createPageWindow } from '../pages.ts';
import { keepAlive } from '../watchdog.ts';
import { fullScreen } from './full-screen.ts';
import {
  areaOf,
  otherScreens,
  projectorPlacement,
  recognise,
  rememberScreen,
  type Choice,
  type KnownScreen,
  type Placement,
  type ScreenLayout,
} from './placement.ts';
import { applyPlacement, isCentredIn, keepOffLaptop } from './window-moves.ts';

/** The room's window follows the displays as they come and go. Only the host changes the choice. */
export class ProjectorWindow {
  onChange = (): void => undefined;
  readonly #dealer: BrowserWindow;
  readonly #log: Log;
  #choice: Choice;
  #window: BrowserWindow | null = null;
  #placement: Placement | null = null;
  #lastUsed: KnownScreen | null = null;
  #covering = false;

  constructor(dealer: BrowserWindow, choice: Choice, log: Log) {
    this.#dealer = dealer;
    this.#choice = choice;
    this.#log = log;

    const place = (): void => this.#place();
    screen
      .on('display-added', place)
      .on('display-removed', place)
      .on('display-metrics-changed', place);
    powerMonitor.on('resume', place);
    // On macOS a question for the dealer would open beneath the raised window.
    dealer.on('sheet-begin', () => this.#uncover());
    this.#open();
  }

  get page(): WebContents | undefined {
    return this.#window?.webContents;
  }

  get status(): Pick<ProjectorStatus, 'state' | 'choice' | 'displays'> {
    const layout = this.#layout();
    const { choice } = layout;
    const others = otherScreens(layout);
    return {
      state: this.#window ? (this.#placement ?? projectorPlacement(layout)).state : 'closed',
      choice: typeof choice === 'string' ? choice : (recognise(others, choice)?.id ?? 'absent'),
      displays: others.map(({ id, label, bounds }, place) => ({
        id,
        name: `${label || `Display ${place + 2}`}, ${bounds.width} × ${bounds.height}`,
      })),
    };
  }

  get isVisible(): boolean {
    return this.#window?.isVisible() ?? false;
  }

  use(choice: Choice): void {
    [this.#choice, this.#lastUsed] = [choice, null];
    this.show();
  }

  /** Covers the dealer's window, for a laptop whose screen is mirrored. */
  cover(): void {
    this.#covering = true;
    this.show();
  }

  restart(): void {
    this.#window?.destroy();
    this.show();
  }

  show(): void {
    if (this.#window) this.#place();
    else this.#open();
  }

  #layout(): ScreenLayout {
    return {
      screens: screen.getAllDisplays(),
      dealers: screen.getDisplayMatching(this.#dealer.getBounds()),
      choice: this.#choice,
      lastUsed: this.#lastUsed,
      covering: this.#covering,
    };
  }

  #open(): void {
    // The window is made at its final size, so that its page is laid out only once.
    const window = createPageWindow('projector', {
      ...areaOf(projectorPlacement(this.#layout())),
      ...fullScreen.options,
    });
    window.removeMenu();
    keepAlive(window, 'projector’s', this.#log);
    [this.#window, this.#placement] = [window, null];
    window.once('closed', () => {
      [this.#window, this.#covering] = [null, false];
      this.onChange();
    });
    // Going full screen, or a stray click on the projector, would leave the dealer typing into nothing.
    window.on('focus', () => {
      const placement = this.#placement;
      if (placement?.state === 'projector' && isCentredIn(window, placement.screen.bounds))
        this.#giveBackKeyboard();
    });
    keepOffLaptop(
      window,
      () =>
        this.#placement?.state === 'projector' && !this.#dealer.isDestroyed()
          ? { projector: this.#placement.screen.bounds, laptop: this.#layout().dealers.bounds }
          : null,
      () => this.#place(),
    );
    window.webContents.on('before-input-event', (_event, input) => this.#onKey(window, input));
    this.#place();
  }

  /** Minimising the dealer's window also hands the focus to the projector, and must not be undone. */
  #giveBackKeyboard(): void {
    if (this.#dealer.isVisible() && !this.#dealer.isMinimized()) this.#dealer.focus();
  }

  #onKey(window: BrowserWindow, { type, key }: Input): void {
    if (type !== 'keyDown' || (key !== 'Escape' && key !== 'F11')) return;
    if (this.#covering) return this.#uncover();
    // Where windows cannot be placed, the host drags this one across and presses F11.
    if (key === 'F11' && !fullScreen.isOn(window)) fullScreen.enter(window);
    else fullScreen.leave(window);
  }

  #uncover(): void {
    if (!this.#covering) return;
    this.#covering = false;
    this.#place();
  }

  #place(): void {
    const window = this.#window;
    if (!window || this.#dealer.isDestroyed()) return;
    const before = this.#placement;
    const placement = projectorPlacement(this.#layout());
    // An ordinary window stays wherever the host has dragged it.
    if (before?.state === 'window' && placement.state === 'window') return this.onChange();

    this.#placement = placement;
    if (placement.state === 'projector') this.#lastUsed = rememberScreen(placement.screen);
    if (before?.state !== placement.state)
      this.#log.info(`The projector is now: ${placement.state}`);
    const isWanted = (): boolean => !window.isDestroyed() && this.#placement === placement;
    void applyPlacement(window, placement, isWanted).then(() => {
      if (!isWanted() || before?.state === placement.state) return;
      // Whichever window is on top of the dealer's screen must have the keyboard.
      if (placement.state === 'covering') window.focus();
      else this.#giveBackKeyboard();
    });
    this.onChange();
  }
}
