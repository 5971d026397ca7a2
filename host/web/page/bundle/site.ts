import { createHash } from "node:crypto";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { SiteFile } from "../src/catalogue.ts";

type Contents = string | Uint8Array;

/** The site's files, gathered in memory so that a failed build leaves the last one whole. */
export class Site {
  readonly assets: Record<string, SiteFile> = {};
  private readonly files = new Map<string, Contents>();

  add(url: string, contents: Contents): void {
    this.files.set(url, contents);
  }

  /** Adds a file whose name changes with its contents. */
  addAsset(name: string, contents: Contents, fetched: SiteFile["fetched"]): void {
    const extension = path.extname(name);
    const url = `${name.slice(0, -extension.length)}.${digest([contents])}${extension}`;
    this.assets[name] = { url, size: Buffer.byteLength(contents), fetched };
    this.add(url, contents);
  }

  version(): string {
    return digest(this.files.values());
  }

  write(folder: string): void {
    rmSync(folder, { recursive: true, force: true });
    for (const [url, contents] of this.files) {
      const file = path.join(folder, url);
      mkdirSync(path.dirname(file), { recursive: true });
      writeFileSync(file, contents);
    }
  }
}

function digest(parts: Iterable<Contents>): string {
  const hash = createHash("sha256");
  for (const part of parts) {
    hash.update(part);
  }
  return hash.digest("hex").slice(0, 12);
}
