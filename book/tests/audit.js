// axe-core's rules, on the built pages. A serious or critical finding fails.

import axe from "axe-core";
import { SITE_URL } from "./browser.js";

/** Audits a page or a frame, with everything that folds unfolded. */
export async function findings(page, name, options = {}, part = "html") {
    await page.evaluate(axe.source);
    const violations = await page.evaluate(async ([part, options]) => {
        for (const fold of document.querySelectorAll("details")) fold.open = true;
        const results = await window.axe.run(part, { resultTypes: ["violations"], iframes: false, ...options });
        return results.violations;
    }, [part, options]);
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    return serious.map(({ id, nodes }) => `${name}: ${id}, ${nodes.length} times, as in ${nodes[0].html.slice(0, 120)} ${nodes[0].any[0]?.message ?? ""}`);
}

/** Audits what is each page's own. The themes' test has what they share: colours, menus and highlighting. */
export async function findingsIn(page, paths) {
    const found = [];
    for (const path of paths) {
        await page.goto(new URL(path, SITE_URL).href);
        await page.locator("pre span span").evaluateAll((tokens) => tokens.forEach((token) => token.replaceWith(token.textContent)));
        found.push(...(await findings(page, path, { rules: { "color-contrast": { enabled: false } } }, "main")));
    }
    return found;
}
