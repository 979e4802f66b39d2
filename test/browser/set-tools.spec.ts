import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { cardName, featuresOf } from '../../src/set/card.ts';
import { encodeBoard } from '../../src/set/link.ts';
import { expect, expectAccessible, PHONE, test } from './fixtures.ts';

test.use({ viewport: PHONE });

const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });
const radio = (page: Page, name: string) =>
  page.getByRole('radio', { name: new RegExp(`^${name}$`, 'i') });
const sets = (page: Page) => page.getByRole('list', { name: 'Sets' }).getByRole('listitem');

test('the solver finds the sets among tapped cards, and loses none of them', async ({ page }) => {
  await page.goto('/set/solver');
  for (const card of [80, 1, 0, 2, 40]) {
    await radio(page, featuresOf(card).number).check();
    await radio(page, featuresOf(card).color).check();
    await button(page, cardName(card)).click();
  }
  await expect(sets(page)).toHaveText(['Cards 1, 3 and 5', 'Cards 2, 3 and 4']);
  await expectAccessible(page);

  await page.reload();
  await button(page, 'Remove card 3, one red empty oval').press('Enter');
  await expect(page.getByRole('heading', { name: 'No set here' })).toBeVisible();
  await expect(button(page, 'Remove card 3, one red hatched oval')).toBeFocused();
  await button(page, 'Clear').click();
  await button(page, 'Undo').click();
  await button(page, 'Undo').click();
  await expect(sets(page)).toHaveCount(2);

  await page.getByRole('link', { name: 'Print' }).click();
  await expect(page.getByRole('img', { name: /page 2/ })).toHaveAttribute('src', /has%202%20sets/);
});

test('the solver reads writing and files, and names the line of a slip', async ({ page }) => {
  await page.goto('/set/solver');
  await page.getByText('Type or paste them instead').click();
  const written = '1 red open oval\n2 purple squiggles\n3 green striped diamonds';
  await page.getByLabel('Cards, in words').fill(written);
  await button(page, 'Find the sets').click();
  await expect(page.getByText('Line 2: "2 purple squiggles" has no fill.')).toBeVisible();
  await expect(page.getByLabel('Cards, in words')).toHaveValue(written);
  await expectAccessible(page);

  const buffer = Buffer.from(`\ufeff${written.replace('purple', 'solid purple')}`, 'utf16le');
  await page
    .getByLabel('Open a file')
    .setInputFiles({ name: 'a.txt', mimeType: 'text/plain', buffer });
  await expect(sets(page)).toHaveText(['Cards 1, 2 and 3']);
});

test('worksheets print one to a page, on A4 and on Letter', async ({ page }) => {
  await page.goto('/set/print');
  await page.getByLabel('Pages').selectOption('2');
  await radio(page, '4').check();
  await expectAccessible(page);
  for (const [paper, points] of [
    ['A4', [595, 842]],
    ['Letter', [612, 792]],
  ] as const) {
    await radio(page, paper).check();
    await page.waitForFunction(() => [...document.images].every((image) => image.complete));
    const pdf = (await page.pdf({ preferCSSPageSize: true })).toString('latin1');
    const sizes = [...pdf.matchAll(/MediaBox \[0 0 ([\d.]+) ([\d.]+)/g)];
    expect(sizes.map(([, ...sides]) => sides.map((side) => Math.round(Number(side))))).toEqual(
      Array(4).fill(points),
    );
  }
});

test('a worksheet keeps to sizes that exist, and is saved with its title as text', async ({
  page,
}) => {
  await page.goto('/set/print');
  await page.getByLabel('Cards').first().selectOption('7');
  await expect(page.getByLabel('Sets')).toHaveValue('5');
  await page.getByLabel('Title').fill('<b>Zoë</b> & 李');
  const [saved] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Save page 1 as SVG').click(),
  ]);
  const words = await page.evaluate(
    (svg) => new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement.textContent,
    await readFile(await saved.path(), 'utf8'),
  );
  expect(words).toMatch(/^<b>Zoë<\/b> & 李.*Find 5 sets/);

  await page.goto(`/set/print?board=${encodeBoard([0, 1, 2]).slice(0, -1)}`);
  await expect(page.getByText('This puzzle link is damaged or cut short.')).toBeVisible();
});

test('the rules show sets and non-sets, with reasons', async ({ page }) => {
  await page.goto('/set/rules');
  await expect(page.getByText('A set.', { exact: true })).toHaveCount(2);
  await expect(page.getByText('Fill: two solid, one hatched.')).toBeVisible();
  const ultraPairs = page.getByRole('figure').filter({ hasText: /(One|Another) pair/ });
  await expect(ultraPairs.getByRole('img', { name: 'three blue solid ovals' })).toHaveCount(2);
  await expectAccessible(page);
});

test('none of them scrolls sideways with text at 200%', async ({ page }) => {
  for (const route of ['solver', 'print', 'rules']) {
    await page.goto(`/set/${route}`);
    await page.getByRole('heading', { level: 2 }).first().waitFor();
    const overflow = await page.evaluate(() => {
      document.documentElement.style.fontSize = '200%';
      return document.documentElement.scrollWidth - innerWidth;
    });
    expect(overflow, route).toBeLessThanOrEqual(0);
  }
});
