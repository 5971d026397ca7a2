// Links, QR codes, and the single HTML file.

import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import jsQR from "jsqr";
import { PHONE } from "./chromium.ts";
import { setUp } from "./fixture.ts";
import { linkToLevel, RACE, stepsOfRed } from "./playing.ts";
import { until, type Visitor } from "./visitor.ts";

async function scanQrCode(visitor: Visitor): Promise<string> {
  const code = visitor.page.getByRole("img", { name: "QR code" });
  const { side, pixels } = await code.evaluate((small: HTMLCanvasElement) => {
    const side = small.width * 3;
    const large = new OffscreenCanvas(side, side).getContext("2d")!;
    large.imageSmoothingEnabled = false;
    large.drawImage(small, 0, 0, side, side);
    return { side, pixels: new Uint8Array(large.getImageData(0, 0, side, side).data) };
  });
  return jsQR(new Uint8ClampedArray(pixels), side, side)?.data ?? assert.fail("the code cannot be read");
}

test("an edit reaches a phone by QR code, and by a link that changes nothing of its owner's", async (t) => {
  const { server, newVisitor } = await setUp(t);
  const author = await newVisitor();
  await author.open(server.url + RACE);
  await author.makeRedGoBack(3);
  await author.press(author.button("Share"));
  const link = await author.page.getByRole("textbox", { name: "Link" }).inputValue();

  const phone = await newVisitor(PHONE);
  await phone.open(await scanQrCode(author));
  assert.equal(await stepsOfRed(phone), 3);
  await phone.play("roll");

  const friend = await newVisitor();
  await friend.open(server.url + RACE);
  await friend.makeRedGoBack(4);
  await friend.play("roll");
  await friend.page.goto("about:blank");
  await friend.open(server.url);
  const own = await friend.stored();
  assert.ok("/data/scripts/race/rules/red.rhai" in own);
  assert.ok(Object.keys(own).some((path) => path.startsWith("/data/saves/race/")));
  // It is only a copy of whichever race was played last.
  delete own["/data/saves/race.json"];

  await friend.page.goto("about:blank");
  await friend.open(link);
  assert.equal(await stepsOfRed(friend), 3);
  await friend.play("roll");
  await friend.makeRedGoBack(5);
  const afterwards = await friend.stored();
  for (const [path, bytes] of Object.entries(own)) {
    assert.equal(afterwards[path], bytes, path);
  }
  await friend.page.goto("about:blank");
  await friend.open(`${server.url}#play=race&level=treasure`);
  assert.equal(await stepsOfRed(friend), 4);
});

test("a pack that is too large for a link is offered as a file, which the picker opens", async (t) => {
  const { server, newVisitor } = await setUp(t);
  const visitor = await newVisitor();
  const noise = randomBytes(60_000)
    .toString("base64")
    .replace(/.{100}/g, "$&\n// ");
  await visitor.open(server.url + linkToLevel("jugs", `level(#{ title: "Heavy", difficulty: 1 });\n// ${noise}`));
  await visitor.chooseFromMenu("Send to a friend");
  await visitor.page.getByText("too large for a link").waitFor();
  const pack = await visitor.download(() => visitor.press(visitor.button("Download pack")));

  const friend = await newVisitor();
  await friend.open(server.url);
  await friend.page.locator("input[type=file]").setInputFiles(pack);
  await until("the pack", () => friend.page.evaluate(() => window.ludoteca?.level()?.title === "Heavy"));
});

test("one page plays from a disk and in a sandboxed frame, and its text stays text", async (t) => {
  const { server, newVisitor } = await setUp(t);
  const title = `</title></script><b id="markup">$& {{script}}`;
  const level = `
    square("llama", #{ icon: "🦙", land: |turn| turn.forward(1) });
    level(#{ title: ${JSON.stringify(title)}, length: 20, squares: #{ llama: [3] } });`;
  const author = await newVisitor();
  await author.open(server.url + linkToLevel("race", level));
  await author.chooseFromMenu("Send to a friend");
  await author.page.getByRole("heading", { name: title }).waitFor();
  const file = await author.download(() => author.press(author.button("Download as one page")));
  const html = readFileSync(file, "utf8");
  assert.ok(html.includes('"games/race.wasm"') && !html.includes('"games/jugs.wasm"'));

  const pupil = await newVisitor();
  server.asked.length = 0;
  await author.page.context().close();
  await pupil.open(pathToFileURL(file).href);
  await pupil.play("roll");
  assert.equal(await pupil.page.title(), title);
  assert.equal(await pupil.page.locator("#markup").count(), 0);
  // The figures come from a worker.
  await pupil.openScript("own.rhai");
  await pupil.page
    .locator("#editor")
    .getByText(/Turns: \d/)
    .waitFor();
  assert.equal(await pupil.page.getByText("could not be downloaded").count(), 0);

  const lesson = `<iframe sandbox="allow-scripts" src="game.html" width="1000" height="600"></iframe>`;
  server.read = (name) => Buffer.from(name === "game.html" ? html : lesson);
  await pupil.page.goto(`${server.url}lesson.html`);
  const frame = pupil.page.frameLocator("iframe");
  await frame.getByText("nothing is kept").waitFor();
  await frame.getByRole("button", { name: "Roll" }).click();
  await frame
    .getByRole("log")
    .getByText(/rolled \d/)
    .first()
    .waitFor({ state: "attached" });
  await pupil.page.keyboard.press("F4");
  await frame
    .locator("#editor")
    .getByText(/Turns: \d/)
    .waitFor();
});
