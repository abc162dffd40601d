// Serves the site from a sub-path on loopback, and plays it in Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { chromium } from "playwright-core";

export const SITE = process.env.PATHPLAY_SITE;
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const SUB_PATH = "/games/path play/";
const PATIENCE_MS = 120_000;
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

async function serve() {
  const server = createServer(async (request, response) => {
    const path = decodeURI(new URL(request.url, "http://localhost").pathname);
    const file = path.slice(SUB_PATH.length) || "index.html";
    const body = path.startsWith(SUB_PATH) && (await readFile(join(SITE, file)).catch(() => null));
    const headers = { "Content-Type": TYPES[extname(file)] ?? "application/octet-stream" };
    response.writeHead(body ? 200 : 404, headers).end(body || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}

/** One browser profile, closed when the test ends. It fails the test if it contacts another host. */
export async function openBrowser(test, options = {}) {
  assert(SITE, "run these tests with scripts/web test");
  const server = await serve();
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim(),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
  });
  const context = await browser.newContext({
    viewport: { width: 1000, height: 720 },
    locale: "en-US",
    permissions: ["clipboard-read", "clipboard-write"],
    ...options,
  });
  context.setDefaultTimeout(PATIENCE_MS);
  const home = new URL(SUB_PATH, `http://127.0.0.1:${server.address().port}`).href;
  const faults = [];
  context.on("request", (request) => {
    if (!request.url().startsWith(home)) faults.push(`contacted ${request.url()}`);
  });
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("console", (message) => {
    if (/panicked|ERROR|Content Security/.test(message.text())) faults.push(message.text());
  });
  test.after(async () => {
    await browser.close();
    server.close();
    assert.deepEqual(faults, []);
  });
  // With this set, the game says what each frame shows.
  await context.addInitScript(() => (globalThis.pathplayFrame = null));

  async function load(link = "") {
    const page = await context.newPage();
    await page.goto(new URL(link, home).href);
    return page;
  }
  async function play(link) {
    const game = new Game(await load(link), faults, options.hasTouch);
    await game.start();
    return game;
  }
  return { context, home, load, play };
}

class Game {
  constructor(page, faults, hasTouch) {
    Object.assign(this, { page, faults, hasTouch });
  }

  async start() {
    await this.page.locator("#cover").waitFor({ state: "hidden" });
    this.session = await this.page.context().newCDPSession(this.page);
  }

  async reload() {
    await this.page.reload();
    await this.start();
  }

  /** The next frame to be drawn. */
  async frame() {
    const drawn = () =>
      new Promise((resolve) => requestAnimationFrame(() => resolve(globalThis.pathplayFrame)));
    const frame = JSON.parse(await this.page.evaluate(drawn));
    frame.texts = frame.widgets.flatMap((widget) => widget.text ?? []);
    frame.says = (words) => frame.texts.some((text) => text.includes(words));
    frame.thing = (name) => frame.things.find((thing) => thing.name === name);
    return frame;
  }

  async frames(count) {
    for (let drawn = 0; drawn < count; drawn++) await this.frame();
  }

  async until(what, test) {
    const deadline = Date.now() + PATIENCE_MS;
    for (;;) {
      const frame = await this.frame();
      const found = test(frame);
      if (found) return found;
      assert.deepEqual(this.faults, []);
      assert(Date.now() < deadline, `gave up on ${what}, with ${frame.texts.join(" | ")}`);
      await sleep(10);
    }
  }

  see(words) {
    return this.until(words, (frame) => frame.says(words));
  }

  /** Where a 3D thing or a button is, once it has come to rest. */
  locate(name) {
    let last;
    return this.until(name, (frame) => {
      const rect = frame.widgets.find((widget) => widget.button && widget.text === name)?.rect;
      const at = frame.thing(name)?.at ?? (rect && [(rect[0] + rect[2]) / 2, (rect[1] + rect[3]) / 2]);
      const isStill = at && last && Math.hypot(at[0] - last[0], at[1] - last[1]) < 1;
      last = at;
      return isStill && at;
    });
  }

  async pressAt([x, y]) {
    await (this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    await this.frames(4);
  }

  /** Clicks, or on a phone taps. A button that is below the fold is scrolled to. */
  async press(name) {
    for (let tries = 0; tries < 10; tries++) {
      const at = await this.locate(name);
      const { widgets } = await this.frame();
      if (!widgets.find((widget) => widget.button && widget.text === name)?.clipped) {
        return this.pressAt(at);
      }
      const [left, top, , bottom] = widgets.find((widget) => widget.name === "Scrolling").rect;
      const [from, to] = [[left + 2, bottom - 10], [left + 2, (top + bottom) / 2]];
      await this.drag(...(at[1] > to[1] ? [from, to] : [to, from]));
    }
    assert.fail(`${name} cannot be scrolled to`);
  }

  async keys(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.frames(3);
    }
  }

  /** Puts down, moves or lifts fingers. */
  async touch(type, ...points) {
    const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
    await this.session.send("Input.dispatchTouchEvent", { type: `touch${type}`, touchPoints });
  }

  async drag(from, to) {
    if (this.hasTouch) {
      await this.touch("Start", from);
      await this.touch("Move", to);
      await this.touch("End");
    } else {
      await this.page.mouse.move(...from);
      await this.page.mouse.down();
      await this.page.mouse.move(...to, { steps: 3 });
      await this.page.mouse.up();
    }
    await this.frames(4);
  }

  /** Presses a button that saves a file, and returns the file's text. */
  async download(button) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.press(button)]);
    return readFile(await file.path(), "utf8");
  }

  async upload(button, name, text) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.press(button)]);
    await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  }

  stored(name) {
    return this.page.evaluate((key) => localStorage.getItem(key), `pathplay/${name}.toml`);
  }
}
