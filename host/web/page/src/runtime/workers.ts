// The workers that jobs run in.

import type { Assets } from "../player.ts";
import type { Games, JobNews, JobOrder } from "./messages.ts";

export class Workers {
  private readonly busy = new Map<number, Worker>();
  /** One is kept, with what its solver has worked out. */
  private idle: Worker | undefined;

  constructor(
    private readonly assets: Assets,
    private readonly host: WebAssembly.Module,
    private readonly games: Games,
    private readonly onNews: (job: number, news: JobNews) => void,
  ) {}

  start(job: number, json: string, bytes: Uint8Array): void {
    // An answer that cannot be read tells the program that the job has failed.
    const fail = () => {
      this.cancel(job);
      this.onNews(job, { type: "answer", json: "", bytes: new Uint8Array() });
    };
    try {
      const worker = this.idle ?? this.assets.worker("worker.js");
      this.idle = undefined;
      this.busy.set(job, worker);
      worker.onerror = fail;
      worker.onmessageerror = fail;
      worker.onmessage = (event: MessageEvent<JobNews>) => {
        if (event.data.type === "answer") {
          this.release(job, worker);
        }
        this.onNews(job, event.data);
      };
      const order: JobOrder = { host: this.host, games: this.games, json, bytes };
      worker.postMessage(order, [bytes.buffer]);
    } catch {
      fail();
    }
  }

  cancel(job: number): void {
    this.busy.get(job)?.terminate();
    this.busy.delete(job);
  }

  private release(job: number, worker: Worker): void {
    this.busy.delete(job);
    this.idle?.terminate();
    this.idle = worker;
  }
}
