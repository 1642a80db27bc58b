// The puzzle sheet.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { runShell } from './support.mjs';
import { KNIGHT, commandOf, visitsInChromium } from './visitor.mjs';

const visit = visitsInChromium();

test('the puzzle sheet has the task and a title, but no answer and no attacks', async () => {
  const v = await visit();
  await v.example('A chess maze');
  const command = await commandOf(v);
  await v.press('Share');
  await v.press('Make a puzzle sheet');
  await v.page.locator('#sheet-name').fill('<Week 3>');
  await v.page.locator('#sheet[src*="Week"]').waitFor();
  const [download] = await Promise.all([
    v.page.waitForEvent('download'),
    v.page.getByText('Download sheet').click(),
  ]);
  const sheet = readFileSync(await download.path(), 'utf8');
  assert.match(sheet, /&#60;Week 3&#62;.*Move the white rook from a1 to capture/s);
  assert.doesNotMatch(sheet, /leaper-route\)|attacked at first|6 moves/);
  assert.equal(
    sheet,
    runShell(command.replace('--path --count', "--puzzle --title '<Week 3>' --format svg")).out,
  );
  await v.page.emulateMedia({ media: 'print' });
  const shown = (selector) => v.page.locator(selector).isVisible();
  assert.deepEqual(
    [await shown('#sheet'), await shown('#board'), await shown('#print')],
    [true, false, false],
  );
});

test('a puzzle that has no solution gets a warning, under any title', async () => {
  const v = await visit({ ...KNIGHT, rule: 'bishop', to: 'a2' });
  await v.press('Share');
  await v.press('Make a puzzle sheet');
  await v.page.locator('#sheet-name').fill('Week 4');
  await v.page.locator('#sheet[src*="Week"]').waitFor();
  await v.sees('#sheet-remark', /^This puzzle has no solution: the piece is colour-bound/);
});
