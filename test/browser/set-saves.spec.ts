import { readFileSync } from 'node:fs';
import { board, readCards, readLayout, remark, result, slotCards } from './drive-set.ts';
import { expect, presetSlot, test } from './fixtures.ts';

const stored: Record<string, { version: number; data: unknown }> = JSON.parse(
  readFileSync(new URL('../fixtures/set-slots-v1.json', import.meta.url), 'utf8'),
);

test('what the first release of Set stored still opens', async ({ page }) => {
  for (const [name, { version, data }] of Object.entries(stored)) {
    await presetSlot(page, name, data, version);
  }
  await page.goto('/set');
  expect(await readCards(page)).toEqual([79, 1, 10, 62, 50, 73, 48, 71, 16, 41, 69, 42]);
  await expect(slotCards(page)).toHaveCount(6);
  await expect(remark(page)).toContainText('Look for a set');
  await expect(board(page), 'colour marks').toContainText('green');

  await page.goto('/set/classic');
  expect((await readLayout(page)).previous).toEqual([5, 41, 77]);

  await page.goto('/set/daily?date=2026-03-10');
  await expect(result(page)).toContainText('1 of 6 found');
  await page.getByRole('button', { name: 'Share' }).click();
  await expect(page.getByLabel('Your message')).toHaveValue(/Found 1 of 6 in 0:01/);
});
