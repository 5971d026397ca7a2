import { existsSync } from "node:fs";
import path from "node:path";
import { type Browser, type BrowserContextOptions, chromium } from "playwright-core";

export const PHONE: BrowserContextOptions = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const LAPTOP: BrowserContextOptions = { viewport: { width: 1100, height: 650 } };

export function launchChromium(): Promise<Browser> {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const executablePath = folders.map((folder) => path.join(folder, "chromium")).find(existsSync);
  if (!executablePath) {
    throw new Error("these tests need `chromium` on the PATH");
  }
  // WebGL with no graphics card.
  return chromium.launch({ executablePath, args: ["--enable-unsafe-swiftshader"] });
}
