//! The judge reads a state as the games' level parser does, though it cannot link that.

use judge::State;
use proptest::prelude::*;
use shared::Level;

fn printed() -> impl Strategy<Value = String> {
    let field = |name| format!(" ?{name} ?: ?[aAb]( ?, ?1)? ?\n");
    let pattern = format!(
        "{}{}\n?( ?[#.]{{2}} ?\n\n?){{1,2}}",
        field("(best|Best)"),
        field("head")
    );
    proptest::string::string_regex(&pattern).unwrap()
}

proptest! {
    #![proptest_config(checks::config(2000))]

    #[test]
    fn two_states_agree_when_they_are_the_same_level(a in printed(), b in printed()) {
        let level = |text: &str| {
            let clean = Level::parse("state", text).unwrap().to_string();
            clean.lines().map(str::trim).collect::<Vec<_>>().join("\n")
        };
        let objection = State::parse(&a).objection(&State::parse(&b));
        prop_assert_eq!(objection.is_none(), level(&a) == level(&b));
    }

    #[test]
    fn both_meet_what_they_have_in_common_also_when_it_is_written_down(a in printed(), b in printed()) {
        let [a, b] = [a, b].map(|text| State::parse(&text));
        let common = State::parse(&a.common(&b).to_string());
        prop_assert_eq!([common.objection(&a), common.objection(&b)], [None, None]);
    }
}

#[test]
fn a_field_of_ones_own_is_no_fault_but_a_lost_one_is() {
    let [plain, own] = ["score: 1\n\n#.", "timer: 3\nscore: 1\n\n#."].map(State::parse);
    assert_eq!(plain.objection(&own), None);
    assert_eq!(
        own.objection(&plain).unwrap(),
        "the game prints no field `timer`"
    );
}
