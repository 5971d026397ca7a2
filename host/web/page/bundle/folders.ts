import { readdirSync } from "node:fs";
import path from "node:path";

export const PAGE = path.join(import.meta.dirname, "..");
export const GENERATED = path.join(PAGE, "generated");
export const CHINESE_FONT = path.join(PAGE, "node_modules/@expo-google-fonts/noto-sans-tc");
export const ROOT = path.join(PAGE, "../../..");

/** In order, so that the same sources give the same site. */
export function filesUnder(folder: string): string[] {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile());
  return files.map((file) => path.join(file.parentPath, file.name)).sort();
}
