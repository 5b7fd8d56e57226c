import { screen, type BrowserWindow } from 'electron';
import type { Dependencies } from '../../app/dependencies.ts';
import type { Framing, ProjectorOrder, ProjectorStatus } from '../../contract/projector-status.ts';
import { Refused } from '../../contract/refusal.ts';
import type { SettingsFile } from '../../storage/settings-file.ts';
import { rememberScreen, type Choice } from './placement.ts';
import { ProjectorWindow } from './projector-window.ts';
import { setUpFileIn, type SetUp } from './set-up.ts';

const PICTURE_WIDTH = 720;

function choiceOf(display: 'auto' | 'window' | number): Choice {
  if (typeof display === 'string') return display;
  const chosen = screen.getAllDisplays().find(({ id }) => id === display);
  if (!chosen) throw new Refused('not-found', 'That display is no longer plugged in.');
  return rememberScreen(chosen);
}

/** What the host has asked of the projector: its display, margin and sound. */
export class Projector {
  readonly window: ProjectorWindow;
  readonly #setUp: SettingsFile<SetUp>;
  #testCard = false;
  #skips = 0;

  constructor(dealer: BrowserWindow, { folder, log }: Dependencies) {
    this.#setUp = setUpFileIn(folder);
    this.window = new ProjectorWindow(dealer, this.#setUp.value.choice, log);
  }

  get framing(): Framing {
    const { margin, volume, muted } = this.#setUp.value;
    return { margin, volume, muted, testCard: this.#testCard, skips: this.#skips };
  }

  get status(): ProjectorStatus {
    return { ...this.framing, ...this.window.status };
  }

  async picture(): Promise<string | null> {
    if (!this.window.isVisible) return null;
    const picture = await this.window.page?.capturePage().catch(() => null);
    if (!picture || picture.isEmpty()) return null;
    const jpeg = picture.resize({ width: PICTURE_WIDTH, quality: 'good' }).toJPEG(85);
    return `data:image/jpeg;base64,${jpeg.toString('base64')}`;
  }

  obey(order: ProjectorOrder): void {
    switch (order.kind) {
      case 'margin':
        return this.#save({ margin: order.percent });
      case 'volume':
        return this.#save({ volume: order.level, muted: false });
      case 'mute':
        return this.#save({ muted: order.on });
      case 'test-card':
        return void (this.#testCard = order.on);
      case 'skip-ahead':
        return void this.#skips++;
      case 'use':
        this.#save({ choice: choiceOf(order.display) });
        return this.window.use(this.#setUp.value.choice);
      case 'cover':
        return this.window.cover();
      case 'restart':
        return this.window.restart();
    }
  }

  #save(changes: Partial<SetUp>): void {
    this.#setUp.save({ ...this.#setUp.value, ...changes });
  }
}
