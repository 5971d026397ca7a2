// Counts the frames that a page asks for.

import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "playwright-core";

export async function countFrames(page: Page): Promise<void> {
  await page.addInitScript(`{
    const request = requestAnimationFrame;
    window.frameCount = 0;
    window.requestAnimationFrame = (draw) => (frameCount++, request(draw));
  }`);
}

export async function framesIn(page: Page, milliseconds: number): Promise<number> {
  const before = await page.evaluate<number>("frameCount");
  await sleep(milliseconds);
  return (await page.evaluate<number>("frameCount")) - before;
}
