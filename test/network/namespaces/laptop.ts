// A whole app but for its windows, which a test drives from outside this process's network namespace.
import { createSocket } from 'node:dgram';
import { HeadlessApp } from '../../support/headless-app.ts';
import { realNetwork } from '../../support/network.ts';

const host = await Object.assign(new HeadlessApp(process.argv[2]), realNetwork).launch();
process.on('message', async ([type, fields, anyway]) => {
  if (type === 'view') process.send(host.app.dealerView());
  else if (type === 'take-port') createSocket('udp4').bind(fields, () => process.send('taken'));
  else process.send(await host.send(type, fields, undefined, anyway));
});
process.on('disconnect', () => process.exit());
process.send('ready');
