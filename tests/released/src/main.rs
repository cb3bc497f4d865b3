//! A reader's program that uses all that release a0e352b made public in `shared` and `assets`.
//!
//! If it stops compiling, or prints anything new, a change has broken somebody's game.
//! Mend the change, and leave this program as it is.

#[expect(dead_code, reason = "it is there to be compiled")]
mod embedded;
#[expect(dead_code, reason = "it is there to be compiled")]
mod signatures;
mod tour;
mod toy;
#[expect(dead_code, reason = "it is there to be compiled")]
mod types;

fn main() -> anyhow::Result<()> {
    tour::print()?;
    let name = String::from("borrowed");
    run_with_a_borrow(&name)
}

fn run_with_a_borrow<'a>(_name: &'a str) -> anyhow::Result<()> {
    shared::run::<toy::Toy<'a>>()
}
