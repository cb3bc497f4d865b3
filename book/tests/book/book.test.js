// What is made from the whole book, and the pages that belong to no game.

import assert from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { findings, findingsIn } from "../audit.js";
import { SITE_FOLDER, open } from "../browser.js";

test("search finds a page", async (t) => {
    const { page } = await open(t, "index.html");
    await page.keyboard.press("s");
    await page.locator("#mdbook-searchbar").pressSequentially("scramble", { delay: 50 });
    await page.locator('#mdbook-searchresults a[href*="04-slide/scramble"]').first().waitFor();
});

test("nothing in the book is wider than a phone", async (t) => {
    const { page } = await open(t, "print.html", { viewport: { width: 360, height: 700 } });
    const overflow = await page.locator("main").evaluate((main) => main.scrollWidth - main.clientWidth);
    assert.equal(overflow, 0);
});

test("no page outside the games has a serious finding", async (t) => {
    // print.html repeats all the others, the player is tried with a game in it, and the source pages share a template.
    // 404.html finds its scripts only at the address that the book is published at.
    const isPage = (file) => file.endsWith(".html") && !/^(404|print|toc|player\/|source\/)/.test(file);
    const isGames = (file) => existsSync(join(SITE_FOLDER, dirname(file), "checkpoints"));
    const pages = readdirSync(SITE_FOLDER, { recursive: true }).filter((file) => isPage(file) && !isGames(file));
    assert.ok(pages.includes("setup.html"));
    const { page } = await open(t, "arcade.html");
    assert.deepEqual([...(await findings(page, "the arcade and the contents")), ...(await findingsIn(page, pages))], []);
});
