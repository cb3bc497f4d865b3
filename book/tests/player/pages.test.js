// The pages themselves: listings, source and contents.

import assert from "node:assert/strict";
import { test } from "node:test";
import { open } from "../browser.js";

test("each hunk says where it goes, and the keyboard copies its added lines", async (t) => {
    const { page, faults } = await open(t, "introduction.html", { permissions: ["clipboard-read", "clipboard-write"] });
    const listing = page.locator(".listing:has(.hunk + .hunk):has(.added .hljs-keyword)").first();
    const places = ["src/hello.rs in fn greet", "src/hello.rs at the top"];
    assert.deepEqual(await listing.locator(".where").allTextContents(), places);
    for (const [index, place] of places.entries()) {
        const hunk = listing.locator(".hunk").nth(index);
        await hunk.locator(".lines").press("Shift+Tab");
        assert.equal(await page.locator(":focus").getAttribute("aria-label"), `Copy the code: ${place}`);
        await page.keyboard.press("Enter");
        const added = (await hunk.locator(".added").allTextContents()).join("");
        assert.equal(await page.evaluate(() => navigator.clipboard.readText()), added);
    }
    assert.deepEqual(faults, []);
});

test("a checkpoint's whole source is one click away", async (t) => {
    const { page, faults } = await open(t, "04-slide/moves.html");
    await page.getByText("The whole source at this point").first().click();
    await page.locator("#src-board\\.rs + pre .hljs-keyword").first().waitFor();
    assert.deepEqual(faults, []);
});

test("the keyboard opens the contents", async (t) => {
    const { page } = await open(t, "index.html", { viewport: { width: 360, height: 700 } });
    await page.locator("#mdbook-sidebar-toggle").press("Enter");
    await page.locator('#mdbook-sidebar-toggle[aria-expanded="true"]').waitFor();
});
