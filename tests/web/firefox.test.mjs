// A short run of the built page in Firefox. Playwright cannot drive a stock one, and Puppeteer can.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import puppeteer from 'puppeteer-core';
import { PAGE, located } from './support.mjs';

test('in Firefox, it answers, takes clicks and keys, and survives a reload', async (t) => {
  const executablePath = process.env.FIREFOX ?? located('firefox-esr', 'firefox');
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath });
  t.after(() => browser.close());
  const page = await browser.newPage();
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  const has = (id, text) => document.getElementById(id)?.textContent === text;
  const sees = (id, text) => page.waitForFunction(has, {}, id, text);

  await page.goto(`${PAGE}#rule=knight&board=5x5&from=a1&to=b3&v=1`);
  await sees('headline', '1 move');
  await page.click('#board svg svg'); // its middle is c3
  await sees('headline', '4 moves');
  await page.type('#betza', 'F');
  await page.reload();
  await sees('conditions', 'moves as F');
  await sees('headline', '2 moves');
  await page.select('#examples', 'The knight’s tour');
  await sees('headline', 'A closed tour of 64 squares');
  assert.deepEqual(faults, []);
});
