// Each game to its end by touch on a phone, with the same outcome as on the desktop.

import assert from "node:assert/strict";
import { test, type TestContext } from "node:test";
import { PHONE } from "./chromium.ts";
import { desktop, type Standing } from "./desktop.ts";
import { setUp } from "./fixture.ts";
import { linkToLevel, playRaceMove } from "./playing.ts";
import { until, type Visitor } from "./visitor.ts";

type Play = (visitor: Visitor, deal: string[]) => Promise<void>;

async function winAsOnTheDesktop(t: TestContext, game: string, level: string, players: string, play: Play) {
  const { server, newVisitor } = await setUp(t);
  const visitor = await newVisitor(PHONE);
  await visitor.open(`${server.url}#play=${game}&level=${level}&seed=1&players=${players}`);
  const deal = [game, "--level", level, "--seed", "1", "--players", players];
  await play(visitor, deal);

  const here = await visitor.standing();
  const there = desktop<Standing>(["run", ...deal, "--moves", here.moves.join("; ")]);
  assert.equal(here.status, "won");
  assert.deepEqual(here.state, there.state);
  await visitor.button("Play again").waitFor();
}

function solution(deal: string[]): string[] {
  return desktop<{ moves: string[] }>(["solve", ...deal]).moves;
}

test("the race", (t) =>
  winAsOnTheDesktop(t, "race", "treasure", "Ana,Bea", async (visitor) => {
    while ((await visitor.standing()).status === "playing") {
      await playRaceMove(visitor);
      await visitor.skipAnimation();
    }
  }));

test("memory", (t) =>
  winAsOnTheDesktop(t, "memory", "small", "Ana", async (visitor) => {
    const pictures = (await visitor.standing()).state.cards ?? [];
    const inPairs = [...pictures.entries()].sort(([, one], [, other]) => one - other);
    for (const [card] of inPairs) {
      await visitor.play(`card ${card + 1}`);
    }
  }));

test("the jugs", (t) =>
  winAsOnTheDesktop(t, "jugs", "medium", "Ana", async (visitor, deal) => {
    for (const move of solution(deal)) {
      await visitor.play(move);
    }
  }));

test("fifteen", (t) =>
  winAsOnTheDesktop(t, "fifteen", "eight", "Ana", async (visitor, deal) => {
    for (const move of solution(deal)) {
      await visitor.play(move.replace("slide", "tile"));
    }
  }));

test("the collector", async (t) => {
  const { server, newVisitor } = await setUp(t);
  const visitor = await newVisitor(PHONE);
  const level = `level(#{ map: ["@....p", "......", "......"], legend: #{ p: "prize" } });`;
  await visitor.open(server.url + linkToLevel("collector", level));
  await visitor.standing();

  // Playwright's own taps cannot be held.
  const touch = await visitor.page.context().newCDPSession(visitor.page);
  const corners = [250, 300, 350].map((y) => ({ x: 325, y }));
  let turn = 0;
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: corners.slice(0, 1) });
  await until("the prize", async () => {
    const touchPoints = [corners[Math.floor(turn++ / 20) % corners.length] ?? assert.fail()];
    await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints });
    return (await visitor.standing()).status !== "playing";
  });
  assert.equal((await visitor.standing()).status, "won");
});
