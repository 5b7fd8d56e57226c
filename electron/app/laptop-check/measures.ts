import { figure } from '../../contract/figures.ts';

/** Nineteen of twenty take no longer than this. */
export const slowOf = (times: readonly number[]): number =>
  times.toSorted((a, b) => a - b)[Math.ceil(0.95 * times.length) - 1] ?? 0;

export const msWords = (ms: number): string => `${figure(Math.max(1, Math.round(ms)))}\u00a0ms`;

export const MEGABYTE = 1e6;
export const GIGABYTE = 1e9;

export const bytesWords = (bytes: number): string =>
  bytes < GIGABYTE
    ? `${Math.floor(bytes / MEGABYTE)}\u00a0MB`
    : `${figure(Math.floor((10 * bytes) / GIGABYTE) / 10)}\u00a0GB`;
