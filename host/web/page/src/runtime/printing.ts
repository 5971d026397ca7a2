// Has a worker make a level's PDF, with the module that is fetched for that.

import type { Assets } from "../player.ts";
import type { Games, PrintNews, PrintOrder } from "./messages.ts";
import type { Supplier } from "./supplier.ts";

const LETTER_PAPER = /-(US|CA|MX|PH|CL|CO|VE)$/i;
/** The board shows which emoji it lacks, and then the cards do. */
const MOST_TRIES = 4;

function ask(assets: Assets, order: PrintOrder): Promise<PrintNews> {
  const worker = assets.worker("print-worker.js");
  const answered = new Promise<PrintNews>((resolve, reject) => {
    worker.onmessage = (event: MessageEvent<PrintNews>) => {
      resolve(event.data);
    };
    worker.onerror = (event) => {
      reject(new Error(event.message));
    };
  });
  worker.postMessage(order);
  return answered.finally(() => {
    worker.terminate();
  });
}

export async function printPdf(assets: Assets, supplier: Supplier, games: Games, json: string, bytes: Uint8Array) {
  const host = await WebAssembly.compile(await assets.bytes("print.wasm"));
  const onLetterPaper = LETTER_PAPER.test(navigator.language);
  for (let tries = 1; ; tries++) {
    const news = await ask(assets, { host, games, json, bytes, onLetterPaper, supplies: supplier.all() });
    const hasNewEmoji = await supplier.fetchEmoji(news.wantedEmoji);
    const hasNewFonts = news.wantsFonts && (await supplier.fetchFonts());
    if ((hasNewEmoji || hasNewFonts) && tries < MOST_TRIES) {
      continue;
    }
    if (news.pdf === null) {
      throw new Error(news.error);
    }
    return news.pdf;
  }
}
