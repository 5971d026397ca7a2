// What the single HTML file holds besides its code.

import { fromBase64, toBase64 } from "../base64.ts";

export interface Contents {
  site: string;
  language: string;
  games: string[];
  /** In base64. */
  pack: string;
  worker: string;
  licences: string;
  /** By the path that `Assets` is asked for, each as `compress` gives it. */
  files: Record<string, string>;
}

export async function compress(contents: BlobPart): Promise<string> {
  return toBase64(await pipe(contents, new CompressionStream("gzip")));
}

export function decompress(text: string): Promise<Uint8Array<ArrayBuffer>> {
  return pipe(fromBase64(text), new DecompressionStream("gzip"));
}

async function pipe(contents: BlobPart, transform: GenericTransformStream): Promise<Uint8Array<ArrayBuffer>> {
  const stream = new Blob([contents]).stream().pipeThrough(transform);
  return new Uint8Array(await new Response(stream).arrayBuffer());
}
