// The pages themselves: listings, source and contents.

import assert from "node:assert/strict";
import { test } from "node:test";
import { open } from "../browser.js";

test("a listing is highlighted, and its copy button gives only the added lines", async (t) => {
    const { page, faults } = await open(t, "04-slide/moves.html", { permissions: ["clipboard-read", "clipboard-write"] });
    const listing = page.locator(".listing:has(.removed):has(.added .hljs-keyword):has(.context)").first();
    await listing.hover();
    await listing.locator(".clip-button:visible").click();
    const added = (await listing.locator(".added").allTextContents()).join("");
    assert.equal((await page.evaluate(() => navigator.clipboard.readText())).trimEnd(), added.trimEnd());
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
