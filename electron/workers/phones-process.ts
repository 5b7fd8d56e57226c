import { join } from 'node:path';
import type { PhoneEvents } from '../contract/phone-network.ts';
import { PhoneServer } from '../network/phones/phone-server.ts';
import { giveWayToTheDeal } from './priority.ts';
import { connectOver, portToApp } from './rpc.ts';

giveWayToTheDeal();
const app: PhoneEvents = connectOver<PhoneEvents>(portToApp(), () => server);
const server: PhoneServer = new PhoneServer(join(import.meta.dirname, '..'), app);
