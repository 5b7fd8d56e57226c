import { once } from 'node:events';
import { app } from 'electron';
import type { Paper } from '../contract/exports/papers.ts';
import { createPageWindow } from './pages.ts';
import { paperSizeIn } from './region.ts';

const footerOf = (pageNumbers: string): string =>
  `<div style="width: 100%; font: 8px sans-serif; color: #666; text-align: center">${pageNumbers}</div>`;

/** Lays a paper out in a window that is never shown. */
export async function printToPdf(paper: Paper): Promise<Uint8Array> {
  const window = createPageWindow('paper', {});
  const { webContents } = window;
  window.setBackgroundColor('#FFFFFF');

  async function print(): Promise<Uint8Array> {
    await once(webContents, 'did-finish-load');
    const pageNumbers: unknown = await webContents.executeJavaScript(
      `layOut(${JSON.stringify(paper)})`,
    );
    return webContents.printToPDF({
      pageSize: paperSizeIn(app.getLocaleCountryCode()),
      printBackground: true,
      displayHeaderFooter: paper.kind === 'report' || paper.kind === 'treasurer',
      headerTemplate: '<span></span>',
      footerTemplate: footerOf(String(pageNumbers)),
    });
  }

  // A page that has died would leave the print waiting for ever.
  const death = once(webContents, 'render-process-gone').then(() => {
    throw new Error('The page that was being printed crashed');
  });
  return Promise.race([print(), death]).finally(() => window.destroy());
}
