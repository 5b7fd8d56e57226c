// The only door between the windows and the main process. Every message's sender is checked here.
import { ipcMain, type WebContents } from 'electron';
import { z } from 'zod';
import { CHANNELS } from '../contract/bridge.ts';
import { parse } from '../contract/fields.ts';
import { refusalFrom, type Reply } from '../contract/refusal.ts';
import type { Pit } from '../session/pit.ts';
import type { Projector } from './projector.ts';

interface Parts {
  readonly pit: Pit;
  readonly dealer: WebContents;
  readonly projector: Projector;
  exportTotals(session: string): Promise<string | null>;
}

export function openGateway(parts: Parts): void {
  const { pit, dealer, projector } = parts;

  function publish(page: WebContents | undefined): void {
    if (!page || page.isDestroyed()) return;
    if (page === dealer) page.send(CHANNELS.view, pit.dealerView());
    if (page === projector.page) page.send(CHANNELS.view, pit.projectorView());
  }
  ipcMain.on(CHANNELS.watch, (event) => publish(event.sender));
  pit.watch(() => [dealer, projector.page].forEach(publish));

  function serveDealer(
    channel: string,
    answer: (payload: unknown) => Reply<unknown> | Promise<Reply<unknown>>,
  ): void {
    ipcMain.handle(channel, async (event, payload: unknown) => {
      if (event.senderFrame !== dealer.mainFrame) throw new Error('Only the dealer may ask that');
      try {
        return await answer(payload);
      } catch (error) {
        return refusalFrom(error);
      }
    });
  }
  serveDealer(CHANNELS.command, (command) => pit.press(command));
  serveDealer(CHANNELS.findGuests, (search) => pit.findGuests(search));
  serveDealer(CHANNELS.exportTotals, async (session) => ({
    ok: true,
    value: await parts.exportTotals(parse(z.uuid(), session)),
  }));
  serveDealer(CHANNELS.showProjector, () => {
    projector.show();
    return { ok: true, value: null };
  });
}
