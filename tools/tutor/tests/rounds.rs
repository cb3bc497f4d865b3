//! Both games stop alike at a round that is no script, so `check` would pass over it in silence.

use listings::{Book, repository};
use tutor::trial::Repertoire;

#[test]
fn every_round_is_a_script() {
    let book = Book::load(repository()).unwrap();
    for chapter in book.games() {
        let replay = chapter.replay().unwrap();
        let repertoire = Repertoire::of(&replay).unwrap();
        let rounds = repertoire.rounds(&replay.files, 0, repertoire.ticks, 0);
        let played = rounds.into_iter().filter(|round| round.ticks > 0);
        let inputs = repertoire.scripts.iter().map(|script| script.input());
        for script in inputs.chain(played.map(|round| round.script)) {
            if let Err(error) = shared::Script::parse(&chapter.name, &script) {
                panic!("{error:#}\n{script}");
            }
        }
    }
}
