//! Any page is refused by name, or has listings that apply, and that read back once printed.
#![no_main]

use listings::{Files, Kind, Listing, Page};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let page = match Page::parse("fuzzed", "page.md", text.to_owned()) {
        Ok(page) => page,
        Err(error) => return assert!(error.to_string().starts_with("fuzzed/"), "{error:#}"),
    };
    page.title();
    assert_eq!(
        page.rewrite(|block| Some(text[block.span.clone()].into())),
        text
    );

    let mut files = Files::new();
    for block in &page.blocks {
        if let Kind::Listing(listing) = &block.kind {
            for hunk in &listing.hunks {
                // The pages that seed this have context that it cannot find, unless it is put there.
                let sought = hunk.marked_lines().filter(|(mark, _)| *mark != '+');
                let lines = sought.map(|(_, line)| format!("{line}\n"));
                (files.entry(hunk.file.clone())).or_insert_with(|| lines.collect());
            }
            let _ = listing.apply(&page, &mut files);
            reads_back(listing);
        }
    }
});

/// `draft` and `carry` write listings into pages, which must not change what they do.
fn reads_back(listing: &Listing) {
    let printed = listing.to_string();
    let page = Page::parse("printed", "page.md", printed.clone()).unwrap();
    let [block] = &page.blocks[..] else {
        panic!("this is not one block:\n{printed}");
    };
    assert!(matches!(&block.kind, Kind::Listing(again) if again.to_string() == printed));
}
