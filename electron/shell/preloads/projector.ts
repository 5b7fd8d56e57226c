import { contextBridge } from 'electron';
import type { ProjectorBridge } from '../../contract/bridge.ts';
import { watch } from './watch.ts';

contextBridge.exposeInMainWorld('projector', { watch } satisfies ProjectorBridge);
