// Gives each test a server and visitors, and fails it on a page's uncaught error or a request to another origin.

import assert from "node:assert/strict";
import { after, type TestContext } from "node:test";
import type { BrowserContext, BrowserContextOptions } from "playwright-core";
import { launchChromium, LAPTOP } from "./chromium.ts";
import { Server } from "./server.ts";
import { PATIENCE_MS, Visitor } from "./visitor.ts";

const browser = await launchChromium();
after(() => browser.close());

export interface Fixture {
  server: Server;
  /** Each has a fresh profile. */
  newVisitor: (options?: BrowserContextOptions) => Promise<Visitor>;
}

export async function setUp(test: TestContext): Promise<Fixture> {
  const server = new Server();
  await server.start();
  const contexts: BrowserContext[] = [];
  const faults: string[] = [];
  test.after(async () => {
    await Promise.all(contexts.map((context) => context.close()));
    server.stop();
    assert.deepEqual(faults, []);
  });

  function watch(context: BrowserContext): void {
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) {
        faults.push(message.text());
      }
    });
    context.on("request", (request) => {
      if (/^(http|ws)/.test(request.url()) && !request.url().startsWith(server.url)) {
        faults.push(`a request left the site: ${request.url()}`);
      }
    });
  }

  async function newVisitor(options = LAPTOP): Promise<Visitor> {
    const context = await browser.newContext({ locale: "en-GB", ...options });
    context.setDefaultTimeout(PATIENCE_MS);
    contexts.push(context);
    watch(context);
    return new Visitor(await context.newPage(), options.hasTouch ?? false);
  }

  return { server, newVisitor };
}
