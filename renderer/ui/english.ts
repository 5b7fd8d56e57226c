// The host's and the staff's pages are English, and share some components with the room's.
import * as english from './languages/compiled/dealer/modules/messages/en-GB.js';
import { setMessages } from './messages.ts';

setMessages('en-GB', english);
