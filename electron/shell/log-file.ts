import { join } from 'node:path';
import type { Logger } from 'electron-log';
import { faultWords, logLine, withoutCards, type Log } from '../storage/log.ts';

/** Past this size the log is renamed to `.old.log`, over the one before, and a new log is begun. */
const LARGEST_BYTES = 1024 * 1024;

export const logFileIn = (folder: string): string => join(folder, 'logs', 'seven-boxes.log');

async function loadLogger(folder: string): Promise<Logger> {
  const { default: electronLog } = await import('electron-log/node.js');
  const logger = electronLog.create({ logId: folder });
  logger.transports.console.level = false;
  logger.transports.file.resolvePathFn = () => logFileIn(folder);
  logger.transports.file.maxSize = LARGEST_BYTES;
  return logger;
}

/** The logger is slow to load, so lines wait for it until the app has `launched`, or until there is a fault to tell of. */
export function openLog(folder: string, launched: Promise<unknown> = Promise.resolve()): Log {
  const fault = Promise.withResolvers();
  const loaded = Promise.race([launched, fault.promise]).then(() => loadLogger(folder));
  const writerFor =
    (level: keyof Log) =>
    (line: string, cause?: unknown): void => {
      const message = { level, date: new Date(), data: [withoutCards(logLine(line, cause))] };
      void loaded.then((logger) => logger.processMessage(message));
      if (level !== 'info') fault.resolve(null);
    };
  return { info: writerFor('info'), warn: writerFor('warn'), error: writerFor('error') };
}

/** Electron's own answer to an uncaught error is a box of code in front of the guests. */
export function logStrayFaults(log: Log): void {
  process.on('uncaughtException', (error) => log.error(faultWords(error)));
  process.on('unhandledRejection', (error) => log.error(faultWords(error)));
}
