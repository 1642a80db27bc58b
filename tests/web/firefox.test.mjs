// A short run of the built page in Firefox.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { firefox } from 'playwright-core';
import { located } from './support.mjs';
import { Visitor } from './visitor.mjs';

test('in Firefox, it answers, takes clicks and keys, and survives a reload', async (t) => {
  const executablePath = process.env.FIREFOX ?? located('firefox-esr', 'firefox');
  const browser = await firefox.launch({ channel: 'moz-firefox', executablePath });
  t.after(() => browser.close());
  const v = await Visitor.open(browser);
  await v.sees('#headline', '5 moves');
  await v.click('e7');
  await v.sees('#headline', '1 move');
  await v.page.locator('#betza').pressSequentially('W');
  await v.reload();
  await v.sees('#headline', '5 moves');
  await v.sees('#conditions', 'moves as W');
  await v.example('The knight’s tour');
  await v.sees('#headline', 'A closed tour of 64 squares');
  assert.deepEqual(v.faults, []);
});
