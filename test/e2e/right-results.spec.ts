import { test } from '../support/fixtures.ts';
import { hospiceGala, runHospiceGala } from '../support/hospice-gala.ts';

test('a fundraiser of 150 guests ends with the right results, and leaks nothing @right-results', async ({
  app,
}) => {
  test.slow();
  await runHospiceGala(await app.hurry().prepare(hospiceGala).launch(), () => {});
});
