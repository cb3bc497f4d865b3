// What the browser's tests share. `cargo xtask check-site` serves the site and sets the variables.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after } from "node:test";
import { chromium } from "playwright-core";

export const { SITE_URL, SITE_FOLDER, PROGRAMS, CHAPTER } = process.env;
if (!SITE_URL) throw new Error("run these tests with `cargo xtask check-site`");

const names = ["chromium", "chromium-browser", "google-chrome"];
const found = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
const executablePath = process.env.CHROMIUM ?? found.find(existsSync);
if (!executablePath) throw new Error("found no Chromium: run ./setup.sh --author, or set CHROMIUM to its path");

const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
after(() => browser.close());

/** Opens a page of the book. `faults` collects console errors and requests to other places. */
export async function open(test, path, options = {}) {
    const context = await browser.newContext({ viewport: { width: 1280, height: 900 }, ...options });
    test.after(() => context.close());
    const page = await context.newPage();
    const [faults, requests] = [[], []];
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => {
        const url = request.url();
        requests.push(url);
        if (url.startsWith("http") && !url.startsWith(SITE_URL)) faults.push(`asked for ${url}`);
    });
    await page.goto(new URL(path, SITE_URL).href);
    return { page, faults, requests };
}

/** Clicks a checkpoint's picture, and returns the frame that its game runs in. */
export async function play(page, game) {
    const figure = page.locator(`[data-game="${game}"]`);
    await figure.locator(".play").click();
    const frame = await (await figure.locator("iframe").elementHandle()).contentFrame();
    await frame.locator("canvas:focus").waitFor();
    await frame.click("#state");
    await until(frame, /^-- tick [1-9]/);
    return frame;
}

export const printed = (frame) => frame.locator("#printed").textContent();
export const ticks = async (frame) => Number(/\d+/.exec(await printed(frame))[0]);

export function until(frame, pattern) {
    const matches = (source) => new RegExp(source).test(document.getElementById("printed").textContent);
    return frame.waitForFunction(matches, pattern.source, { polling: 20 });
}

/** Waits until the game's clock has stopped, and returns the tick that it stopped on. */
export async function standstill(frame) {
    for (let tries = 0, before = -1; tries < 20; tries++) {
        await frame.waitForTimeout(300);
        const now = await ticks(frame);
        if (now === before) return now;
        before = now;
    }
    throw new Error("the game did not stop");
}
