// Whatever goes wrong gets a plain sentence, and loses no save.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setUp } from "./fixture.ts";
import { linkToLevel, RACE } from "./playing.ts";
import { readBuilt } from "./server.ts";

const BROKEN_BROWSERS = [
  { lacks: "WebAssembly", script: "delete window.WebAssembly", says: "WebAssembly is missing" },
  { lacks: "WebGL", script: "HTMLCanvasElement.prototype.getContext = () => null", says: "WebGL is missing" },
];

for (const { lacks, script, says } of BROKEN_BROWSERS) {
  test(`no ${lacks}`, async (t) => {
    const { server, newVisitor } = await setUp(t);
    const { page } = await newVisitor();
    await page.addInitScript(script);
    await page.goto(server.url);
    await page.getByRole("alert").getByText(says).waitFor();
  });
}

test("no JavaScript", async (t) => {
  const { server, newVisitor } = await setUp(t);
  const { page } = await newVisitor({ javaScriptEnabled: false });
  await page.goto(server.url);
  assert.match(await page.locator("#splash").innerText(), /needs JavaScript/);
});

test("a failed download, in the browser's language", async (t) => {
  const { server, newVisitor } = await setUp(t);
  const visitor = await newVisitor({ locale: "es-MX", serviceWorkers: "block" });
  server.read = (file) => (file.startsWith("host.") ? Buffer.from("Please log in") : readBuilt(file));
  await visitor.page.goto(server.url + RACE);
  await visitor.page.getByText("No se pudo descargar").waitFor();

  server.read = (file) => (file.startsWith("editor.") ? null : readBuilt(file));
  await visitor.press(visitor.button("Volver a cargar"));
  await visitor.control("roll").waitFor();
  await visitor.page.keyboard.press("F4");
  await visitor.page.locator("#notices").getByText("No se pudo descargar").waitFor();

  server.read = readBuilt;
  await visitor.press(visitor.button("Cerrar"));
  await visitor.openScript("red.rhai");
});

test("a link that is cut off or damaged", async (t) => {
  const { server, newVisitor } = await setUp(t);
  const visitor = await newVisitor();
  const link = linkToLevel("jugs", "level(#{ difficulty: 1 });");
  for (const broken of [link.slice(0, -9), "#pack=%%%", "#changes=H4sIAAAA"]) {
    await visitor.page.goto("about:blank");
    await visitor.open(server.url + broken);
    await visitor.page.getByText("cut off or damaged").waitFor();
    await visitor.button(/Water Jugs/).waitFor();
  }
  await visitor.page.goto("about:blank");
  await visitor.open(`${server.url}${link.slice(0, 90)}AAAAAAAA${link.slice(98)}`);
  await visitor.page
    .getByText(/damaged/)
    .first()
    .waitFor({ state: "attached" });
});

test("forbidden storage", async (t) => {
  const { server, newVisitor } = await setUp(t);
  const visitor = await newVisitor();
  await visitor.page.addInitScript(`indexedDB.open = () => { throw new DOMException("", "SecurityError"); }`);
  await visitor.open(server.url + RACE);
  await visitor.page.getByText("nothing is kept").waitFor();
  await visitor.play("roll");
});

test("full storage keeps the save before", async (t) => {
  const { server, newVisitor } = await setUp(t);
  const visitor = await newVisitor();
  await visitor.open(server.url + RACE);
  await visitor.play("roll");
  await visitor.page.evaluate(`void (IDBObjectStore.prototype.put = function () {
    this.transaction.abort();
    throw new DOMException("", "QuotaExceededError");
  })`);
  await visitor.play("roll");
  await visitor.page.getByText("no room left").waitFor();
  await visitor.reload();
  assert.deepEqual((await visitor.standing()).moves, ["roll"]);
});

test("a lost context", async (t) => {
  const { server, newVisitor } = await setUp(t);
  const visitor = await newVisitor();
  await visitor.open(server.url + RACE);
  await visitor.play("roll");
  await visitor.page.locator("#stage canvas").evaluate((canvas: HTMLCanvasElement) => {
    canvas.getContext("webgl")?.getExtension("WEBGL_lose_context")?.loseContext();
  });
  await visitor.page.getByText("Your game is saved").waitFor();
  await Promise.all([visitor.page.waitForEvent("load"), visitor.press(visitor.button("Reload"))]);
  await visitor.ready();
  assert.deepEqual((await visitor.standing()).moves, ["roll"]);
});

test("after a crash, the player can go on without their edits", async (t) => {
  const { server, newVisitor } = await setUp(t);
  const visitor = await newVisitor();
  await visitor.open(server.url + RACE);
  await visitor.openScript("red.rhai");
  // Dropping so long a chain of closures overflows the stack.
  await visitor.retype("let f = || 1; for i in 0..60000 { let g = f; f = || g.call(); }");
  await visitor.page.getByText("had to stop").waitFor();
  await Promise.all([visitor.page.waitForEvent("load"), visitor.press(visitor.button("Reload without my edits"))]);
  await visitor.ready();
  await visitor.standing();
  assert.match((await visitor.script("red.rhai")) ?? "", /params: #\{ steps: 2 \}/);
});
