// Fetches and starts the program, and gives the rest of the page its handle on it.

import * as host from "../../generated/host.js";
import type { Address, Assets, Level, Player, Trouble } from "../player.ts";
import { FileChooser } from "./files.ts";
import { listenToKeyboard, listenToPointer } from "./input.ts";
import { Loop, type Parts } from "./loop.ts";
import type { Games } from "./messages.ts";
import { startHost, supply } from "./module.ts";
import { printPdf } from "./printing.ts";
import { Storage, moveEditsAside } from "./storage.ts";
import { Supplier } from "./supplier.ts";
import { Surface } from "./surface.ts";
import { forgetPlaying, wasPlayingHere } from "./tab.ts";

export async function setEditsAside(): Promise<void> {
  forgetPlaying();
  await moveEditsAside();
}

export async function start(
  stage: HTMLElement,
  assets: Assets,
  address: Address,
  onTrouble: (trouble: Trouble) => void,
): Promise<Player> {
  const failingAs = (trouble: Trouble) => (error: unknown) => {
    onTrouble(trouble);
    throw error;
  };
  const surface = new Surface(stage, () => {
    onTrouble("no-webgl");
  });
  if (surface.renderer === undefined) {
    failingAs("no-webgl")(new Error("there is no WebGL"));
  }
  const supplier = new Supplier(assets);
  const fetching = Promise.all([compile(assets, "host.wasm"), compileGames(assets), supplier.start()]);
  const [module, games] = await fetching.catch(failingAs("download-failed"));
  const parts = { module, games, assets, stage, surface, supplier, storage: new Storage(onTrouble), onTrouble };
  return run(parts, address).catch(failingAs("crashed"));
}

async function compile(assets: Assets, path: string): Promise<WebAssembly.Module> {
  return WebAssembly.compile(await assets.bytes(path));
}

async function compileGames(assets: Assets): Promise<Games> {
  const compileGame = async (id: string) => [id, await compile(assets, `games/${id}.wasm`)] as const;
  return Object.fromEntries(await Promise.all(assets.games.map(compileGame)));
}

async function run(parts: Omit<Parts, "program">, address: Address): Promise<Player> {
  const { supplier, stage } = parts;
  let loop: Loop | undefined = undefined;
  const wantFonts = () => void supplier.fetchFonts().catch(() => loop?.tellOfDownload());
  await startHost(host, parts.module, parts.games, { wake: () => loop?.wake(), wantFonts });
  supply(host, supplier.all());
  supplier.onArrival = (supplies) => {
    supply(host, supplies);
    loop?.paintAfresh();
  };
  await parts.storage.open((file) => {
    host.mirror_file(file.path, file.bytes, file.modified);
  });
  const { pack, ...words } = address;
  const opening = JSON.stringify({ ...words, resume: wasPlayingHere() });
  if (host.starting_language(opening) === "zh-Hant") {
    // Without them the program speaks English, and says why.
    await supplier.fetchFonts().catch(() => undefined);
  }
  const whole = { ...parts, program: new host.Program(opening, pack) };
  loop = new Loop(whole);
  listenToPointer(stage, parts.surface, loop.send);
  listenToKeyboard(stage, loop.send);
  const player = playerOf(loop, whole);
  offerFiles(stage, loop, player);
  loop.frame();
  loop.wake();
  return player;
}

function offerFiles(stage: HTMLElement, loop: Loop, player: Player): void {
  const use = (files: [string, Uint8Array][], path: string) => {
    loop.call((program) => {
      for (const [name, bytes] of files) {
        program.write_file(name, bytes);
      }
    });
    loop.send({ type: "dropped", path });
  };
  const chooser = new FileChooser(stage, use, (name) => {
    player.toast(player.message("file-unreadable", { name }));
  });
  player.onWish((wish) => {
    if (wish.type === "pick") {
      chooser.pick();
    }
  });
}

function playerOf(loop: Loop, { assets, supplier, games }: Parts): Player {
  const change = (work: (program: host.Program) => void) => {
    loop.call(work);
    loop.wake();
  };
  const pack = () => {
    const parcel = loop.call((program) => program.pack());
    if (parcel === undefined) {
      throw new Error("the program has stopped");
    }
    const { json, bytes } = parcel;
    parcel.free();
    return { json, bytes };
  };
  return {
    level: () => JSON.parse(loop.call((program) => program.level()) ?? "null") as Level | null,
    edit(path, text) {
      change((program) => {
        program.edit(path, text);
      });
    },
    revert(path) {
      change((program) => {
        program.revert(path);
      });
    },
    balance: () => loop.call((program) => program.balance()) ?? null,
    measureBalance() {
      change((program) => {
        program.measure_balance();
      });
    },
    pack: () => pack().bytes,
    emojiInUse: () => loop.call((program) => program.emoji_in_use()) ?? [],
    async printPdf() {
      const { json, bytes } = pack();
      return printPdf(assets, supplier, games, json, bytes);
    },
    message: (id, values = {}) => loop.call((program) => program.message(id, JSON.stringify(values))) ?? id,
    language: () => loop.call((program) => program.language()) ?? document.documentElement.lang,
    toast(text) {
      change((program) => {
        program.toast(text);
      });
    },
    onChange: (listener) => loop.changeListeners.push(listener),
    onWish: (listener) => loop.wishListeners.push(listener),
    standing: () => JSON.parse(loop.call((program) => program.standing()) ?? "null") as unknown,
  };
}
