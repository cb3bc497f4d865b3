// Lets the keyboard reach the parts of mdbook's page that it otherwise cannot.

(function () {
    const toggle = /** @type {HTMLElement} */ (document.getElementById("mdbook-sidebar-toggle"));
    toggle.setAttribute("role", "button");
    toggle.tabIndex = 0;
    toggle.addEventListener("keydown", (event) => {
        if (event.key !== "Enter" && event.key !== " ") return;
        event.preventDefault();
        toggle.click();
    });

    // Either may be wider than the page, and only what has the focus can be scrolled by keys.
    for (const wide of document.querySelectorAll("main pre > code, main .table-wrapper")) {
        wide.setAttribute("tabindex", "0");
    }

    // A page has dozens of copy buttons, and a screen reader must tell them apart.
    for (const button of document.querySelectorAll(".hunk .clip-button")) {
        const where = button.closest(".hunk")?.querySelector(".where")?.textContent;
        button.setAttribute("aria-label", `Copy the code: ${where}`);
    }
})();
