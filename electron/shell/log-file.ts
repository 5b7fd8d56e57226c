import { join } from 'node:path';
import electronLog from 'electron-log/node.js';
import { faultWords, logLine, withoutCards, type Log } from '../storage/log.ts';

/** Past this size the log is renamed to `.old.log`, over the one before, and a new log is begun. */
const LARGEST_BYTES = 1024 * 1024;

export const logFileIn = (folder: string): string => join(folder, 'logs', 'seven-boxes.log');

export function openLog(folder: string): Log {
  const logger = electronLog.create({ logId: folder });
  logger.transports.console.level = false;
  logger.transports.file.resolvePathFn = () => logFileIn(folder);
  logger.transports.file.maxSize = LARGEST_BYTES;
  return {
    info: (line) => logger.info(withoutCards(line)),
    warn: (line, fault) => logger.warn(withoutCards(logLine(line, fault))),
    error: (line, fault) => logger.error(withoutCards(logLine(line, fault))),
  };
}

/** Electron's own answer to an uncaught error is a box of code in front of the guests. */
export function logStrayFaults(log: Log): void {
  process.on('uncaughtException', (error) => log.error(faultWords(error)));
  process.on('unhandledRejection', (error) => log.error(faultWords(error)));
}
