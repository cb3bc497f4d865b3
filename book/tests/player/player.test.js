// A game in the page, as a reader meets it.

import assert from "node:assert/strict";
import { join } from "node:path";
import { describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { SITE_FOLDER, open, play, standstill, ticks, until } from "../browser.js";
import { replay } from "../replay.js";

const PAGE = "04-slide/index.html";
const GAME = "04-slide/finished";
const PHONE = { viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true };

test("every kind of draw call gives SDL2's pixels", async (t) => {
    const { page } = await open(t, "player/index.html");
    assert.equal((await page.evaluate(replay, { game: "probe/card", script: "" })).wrongPixels, "none");
});

describe("the player", () => {
    test("downloads nothing before the click", async (t) => {
        const { page, requests } = await open(t, PAGE);
        const forGames = () => requests.filter((url) => /player\/|\.wasm|\.play/.test(url));
        await page.waitForLoadState("networkidle");
        assert.deepEqual(forGames(), []);
        await play(page, GAME);
        assert.equal(forGames().filter((url) => url.endsWith(".wasm")).length, 1);
    });

    test("takes real keys and clicks, and the page neither turns, scrolls nor searches", async (t) => {
        const { page } = await open(t, PAGE);
        const frame = await play(page, GAME);
        assert.match(await frame.locator("#keys").textContent(), /arrows slide a tile/);
        await until(frame, /phase: playing/);
        const place = () => page.evaluate(() => [location.href, scrollY]);
        const before = await place();
        for (const key of ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Space", "PageDown", "End", "Slash"]) {
            await page.keyboard.press(key);
        }
        await until(frame, /phase: playing\nmoves: [2-4]/);
        await frame.locator("canvas").click({ position: { x: 2 * 268, y: 2 * 152 } });
        await until(frame, /phase: playing\nmoves: 0/);
        await page.keyboard.press("KeyS");
        await until(frame, /phase: undoing/);
        assert.deepEqual(await place(), before);
        assert.equal(await page.locator("#mdbook-searchbar").isVisible(), false);

        await page.keyboard.press("Escape");
        await standstill(frame);
        await page.keyboard.press("ArrowRight");
        await page.waitForURL(/board\.html/);
    });

    test("pauses, steps, rewinds, mutes and restarts", async (t) => {
        const { page } = await open(t, PAGE);
        const frame = await play(page, GAME);
        await until(frame, /tick \d{3}/);
        await page.keyboard.press("KeyP");
        const paused = await standstill(frame);
        await page.keyboard.press("Period");
        assert.equal(await standstill(frame), paused + 1);
        await frame.click("#rewind", { delay: 300 });
        const rewound = await standstill(frame);
        assert.ok(rewound < paused, `${rewound} is not before ${paused}`);
        await page.keyboard.press("KeyM");
        await frame.locator("#mute[aria-pressed=true]").waitFor();
        await page.keyboard.press("F2");
        await until(frame, /tick \d\d?\n/);
        await page.keyboard.press("F1");
        await frame.locator("#printed").waitFor({ state: "hidden" });
    });

    test("makes sound, unless muted", async (t) => {
        const { page } = await open(t, PAGE);
        const frame = await play(page, GAME);
        await frame.evaluate(() => {
            const { start } = AudioBufferSourceNode.prototype;
            window.loudChunks = 0;
            AudioBufferSourceNode.prototype.start = function (time) {
                window.loudChunks += this.buffer.getChannelData(0).some((sample) => Math.abs(sample) > 0.01);
                start.call(this, time);
            };
        });
        await frame.waitForFunction(() => window.loudChunks > 10);
        await page.keyboard.press("KeyM");
        await frame.locator("#mute[aria-pressed=true]").waitFor();
        await frame.evaluate(() => (window.loudChunks = 0));
        await frame.waitForTimeout(400);
        assert.equal(await frame.evaluate(() => window.loudChunks), 0);
    });

    test("waits while the reader is elsewhere", async (t) => {
        const { page } = await open(t, PAGE, { viewport: { width: 1280, height: 600 } });
        const frame = await play(page, GAME);
        await page.locator("main p").first().click();
        const left = await standstill(frame);
        await frame.click("canvas");
        await frame.waitForTimeout(500);
        assert.ok((await ticks(frame)) > left);
        await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
        await standstill(frame);
        await frame.locator("canvas").scrollIntoViewIfNeeded();
        await frame.getByText("Click the game to go on.").waitFor();
    });

    test("has on-screen controls on a phone, and only there", async (t) => {
        const desktop = await open(t, PAGE);
        assert.equal(await (await play(desktop.page, GAME)).locator("#pad").isVisible(), false);
        await desktop.page.close();
        const frame = await play((await open(t, PAGE, PHONE)).page, GAME);
        await until(frame, /phase: playing/);
        await frame.getByLabel("left").tap();
        await frame.getByLabel("right").tap();
        await until(frame, /moves: [12]/);
    });

    test("shows a panic, and can start again", async (t) => {
        const { page } = await open(t, "04-slide/moves.html");
        const frame = await play(page, "04-slide/first-slide");
        await page.keyboard.press("ArrowLeft");
        await frame.getByText("cell 4,3 is off a grid").waitFor();
        await page.keyboard.press("F2");
        await frame.locator("#notice").waitFor({ state: "hidden" });
    });

    test("keeps the picture, and says why, where it cannot play", async (t) => {
        const pictureStays = async (page, why) => {
            await page.getByText(why).first().waitFor();
            assert.ok(await page.locator(".checkpoint img").first().isVisible());
        };
        const { page } = await open(t, PAGE);
        await page.route("**/*.wasm", (route) => route.fulfill({ status: 404 }));
        await page.click(".play");
        await pictureStays(page, "the server has no finished.wasm");

        await page.unrouteAll();
        await play(page, GAME);
        await page.emulateMedia({ media: "print" });
        await pictureStays(page, "playable in the online book");
        assert.equal(await page.locator(".checkpoint iframe").isVisible(), false);

        const local = await open(t, pathToFileURL(join(SITE_FOLDER, PAGE)).href);
        await local.page.click(".play");
        await pictureStays(local.page, "from a file:// page");

        const plain = await open(t, PAGE, { javaScriptEnabled: false });
        assert.ok(await plain.page.locator(".checkpoint noscript p").isVisible());
        assert.ok(await plain.page.locator(".checkpoint img").isVisible());
    });
});
