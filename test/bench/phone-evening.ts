// What 300 rounds of a thousand stakes do to a launch, and to every job that reads the evening.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { EVENING_FILE_MEGABYTES } from '../../electron/contract/limits.ts';
import { HeadlessApp } from '../support/headless-app.ts';
import { keepToLoopback } from '../support/network.ts';
import { Contender } from './contender.ts';
import { PHONES } from './crowd.ts';
import { atMost, median, timesAtMost } from './figures.ts';
