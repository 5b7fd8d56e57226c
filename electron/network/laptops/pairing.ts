// Eight digits become a key by OPAQUE, so that listening in, or answering in the hub's place, gives no
// more than one guess. That key is used once, to hand over the laptop's own.
import { randomInt, randomUUID } from 'node:crypto';
import type * as Opaque from '@serenity-kit/opaque';
import type { Pairing } from '../../contract/laptops/laptop-network.ts';
import type { PairingCode } from '../../contract/laptops/views.ts';
import { PAIRING } from '../../contract/limits.ts';
import { Refused } from '../../contract/refusal.ts';
import { blockedTrouble, callHub, STRANGER, versionTrouble, type Credentials } from './wire.ts';

const userIdentifier = 'laptop';
/** Stretching guards a stored password, and this one is stored nowhere. */
const keyStretching = { 'argon2id-custom': { iterations: 1, memory: 8, parallelism: 1 } };

async function loadOpaque(): Promise<typeof Opaque> {
  const opaque = await import('@serenity-kit/opaque');
  await opaque.ready;
  return opaque;
}

const credentialsFrom = (identity: string, sessionKey: string): Credentials => ({
  identity,
  key: Buffer.from(sessionKey, 'base64url').toString('hex', 0, 32),
});

type Attempt = { attempt: string; loginResponse: string };

const WRONG_CODE = 'That is not the code on the hub’s screen.';

/** The code that the hub shows lets in any number of laptops, until it runs out of time or of tries. */
export class HubCode {
  readonly #digits = String(randomInt(10 ** PAIRING.digits)).padStart(PAIRING.digits, '0');
  readonly #endsAt = performance.now() + PAIRING.seconds * 1000;
  readonly #opaque: typeof Opaque;
  readonly #serverSetup: string;
  readonly #registrationRecord: string;
  /** A try counts as wrong from its start, since a laptop that guesses need never say how it went. */
  readonly #tries = new Map<string, string | null>();
  readonly #provedKeys = new Map<string, string>();

  static async make(): Promise<HubCode> {
    return new HubCode(await loadOpaque());
  }

  private constructor(opaque: typeof Opaque) {
    const { client, server } = (this.#opaque = opaque);
    const [password, serverSetup] = [this.#digits, (this.#serverSetup = server.createSetup())];
    const started = client.startRegistration({ password });
    const answered = server.createRegistrationResponse({ ...started, serverSetup, userIdentifier });
    const finished = client.finishRegistration({
      ...started,
      ...answered,
      password,
      keyStretching,
    });
    this.#registrationRecord = finished.registrationRecord;
  }

  get shown(): PairingCode | null {
    const secondsLeft = Math.ceil((this.#endsAt - performance.now()) / 1000);
    const isOver = secondsLeft <= 0 || this.#tries.size >= PAIRING.tries;
    return isOver ? null : { digits: this.#digits, secondsLeft };
  }

  start(startLoginRequest: string): Attempt {
    const attempt = randomUUID();
    const { serverLoginState, loginResponse } = this.#opaque.server.startLogin({
      serverSetup: this.#serverSetup,
      registrationRecord: this.#registrationRecord,
      startLoginRequest,
      userIdentifier,
    });
    this.#tries.set(attempt, serverLoginState);
    return { attempt, loginResponse };
  }

  finish(attempt: string, finishLoginRequest: string): void {
    const serverLoginState = this.#tries.get(attempt) ?? '';
    if (serverLoginState) this.#tries.set(attempt, null);
    try {
      const { sessionKey } = this.#opaque.server.finishLogin({
        serverLoginState,
        finishLoginRequest,
      });
      this.#provedKeys.set(attempt, credentialsFrom(attempt, sessionKey).key);
      this.#tries.delete(attempt);
    } catch {
      throw new Refused('malformed', WRONG_CODE);
    }
  }

  /** A proved key opens only one connection. */
  takeKey(attempt: string): string | undefined {
    const key = this.#provedKeys.get(attempt);
    this.#provedKeys.delete(attempt);
    return key;
  }
}

/** Runs on the laptop that is joining. */
export async function pair(pairing: Pairing): Promise<unknown> {
  const { address, code: password, job, device, version } = pairing;
  const { client } = await loadOpaque();
  try {
    const trouble = versionTrouble(version, await callHub<string>(address, STRANGER, '/version'));
    if (trouble) throw new Refused('wrong-moment', trouble);
    const { clientLoginState, startLoginRequest: proof } = client.startLogin({ password });
    const { attempt, loginResponse } = await callHub<Attempt>(address, STRANGER, '/try', { proof });
    const done = client.finishLogin({ clientLoginState, loginResponse, password, keyStretching });
    await callHub(address, STRANGER, '/prove', { attempt, proof: done?.finishLoginRequest ?? '' });
    if (!done) throw new Refused('malformed', WRONG_CODE);
    return await callHub(address, credentialsFrom(attempt, done.sessionKey), '/join', {
      said: { job, device },
    });
  } catch (error) {
    if (error instanceof Refused) throw error;
    throw new Refused(
      'not-found',
      blockedTrouble(error, process.platform) ??
        `No evening answers at ${address}. Check that both laptops are on the same Wi-Fi, and that the hub’s firewall allows Seven Boxes.`,
    );
  }
}
