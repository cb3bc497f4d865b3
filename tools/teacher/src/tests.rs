//! Downloads and gradebooks, as they really arrive. Nothing here compiles a game.

use crate::class::{self, Student};
use crate::gradebook::Gradebook;
use crate::{handout, sheet};
use judge::{Assignment, Source, Submission};
use std::fs;
use tempfile::TempDir;

/// As format 1 writes it. Every later release must read this.
const SETTINGS: &str = r#"
format = 1
title = "Week 1"
rubric_points = 0
check_limits = { seconds = 5, megabytes = 512 }
compile_limits = { seconds = 60, megabytes = 4096 }

[[tasks]]
name = "toy"
folder = "."
library = "toy"
optimised = false
points = 10
checks = [{ name = "a", about = "A.", hidden = false, starter_passes = false }]
"#;

const CANVAS: &str = "\
Student,ID,SIS User ID,SIS Login ID,Section,Quiz (5),Week 1 (77),Current Score
    Points Possible,,,,,4.00,20.00,(read only)
\"Doe, Zoë\",1234,s1,zdoe,A,3,,75
\"Roe, Al\",56,s2,aroe,A,2,EX,50
";

const MOODLE: &str = "\
Identifier,Full name,Email address,Status,Grade,Maximum Grade,Grade can be changed,Last modified (submission),Last modified (grade),Feedback comments
Participant 1234,Zoë Doe,z@example.com,Submitted for grading - 2 hours late,,20.00,Yes,-,-,
";

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let file = tempfile::NamedTempFile::new().unwrap();
    let files = files
        .iter()
        .map(|(name, bytes)| (name.to_string(), bytes.to_vec()));
    handout::write_zip(file.path(), &files.collect()).unwrap();
    fs::read(file.path()).unwrap()
}

/// A line for each student: who, then each file that would be graded with its text, then any notes.
fn sorted(files: &[(&str, &[u8])]) -> Vec<String> {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("assignment.toml"), SETTINGS).unwrap();
    fs::write(folder.path().join("class.zip"), zip(files)).unwrap();
    let assignment = Assignment::read(folder.path()).unwrap();
    let starter = [Source::from([("src/main.rs".to_owned(), "starter".into())])];
    let describe = |handed_in: class::HandedIn| {
        let Submission { sources, notes } =
            Submission::gather(handed_in.entries, &assignment, &starter);
        let Student { name, id, late } = handed_in.student;
        let mut line = format!(
            "{name}#{}{}:",
            id.unwrap_or_default(),
            if late { " late" } else { "" }
        );
        match &sources[0] {
            Ok(source) => line.extend(
                source
                    .iter()
                    .map(|(path, text)| format!(" {path}={}", String::from_utf8_lossy(text))),
            ),
            Err(failure) => line += &format!(" {}", failure.cause),
        }
        line.extend(
            notes
                .iter()
                .chain(&handed_in.notes)
                .filter(|note| note.starts_with("doubled"))
                .take(1)
                .map(|_| " (doubled)"),
        );
        line.extend(
            notes
                .iter()
                .filter(|note| note.starts_with("unused"))
                .map(|_| " (unused)"),
        );
        line
    };
    class::sort(&folder.path().join("class.zip"), &assignment)
        .unwrap()
        .into_iter()
        .map(describe)
        .collect()
}

#[test]
fn a_canvas_download_is_sorted_by_id() {
    let [old, new] = [b"old", b"new"].map(|text| zip(&[("src/lib.rs", text)]));
    let class = sorted(&[
        ("doejane_LATE_12_900_my_2_work.zip", &new),
        ("doejane_13_99_hand-in.zip", &old),
        ("doejane_13_100_hand-in-1.zip", &new),
        ("roeal_14_5_lib.rs", b"old"),
        ("roeal_14_7_lib-1.rs", b"new"),
        ("roeal_14_6_notes.pdf", b""),
        ("poe_15_text.html", b""),
        ("poe_LATE_16_link.html", b""),
        ("LATE_anon_aB3x_8_hand-in.zip", &new),
        ("zed_17_9_hand-in.zip", b"not a zip"),
    ]);
    let expected = [
        "anon#aB3x late: src/lib.rs=new",
        "doejane#12 late: src/lib.rs=new",
        "doejane#13: src/lib.rs=new (doubled)",
        "poe#15: no source found",
        "poe#16 late: no source found",
        "roeal#14: src/lib.rs=new src/main.rs=starter",
        "zed#17: unreadable upload",
    ];
    assert_eq!(class, expected);
}

#[test]
fn each_section_may_have_a_download_of_its_own() {
    let [a, b, c, d] = [b"a", b"b", b"c", b"d"].map(|text| zip(&[("src/lib.rs", text)]));
    let tuesday = zip(&[("cy_3_9_work.zip", &c), ("di_4_9_work.zip", &d)]);
    let class = sorted(&[
        ("monday/al_1_9_work.zip", &a),
        ("monday/bo_2_9_work.zip", &b),
        ("tuesday.zip", &tuesday),
        ("ed/week_4_2_final.zip", &a),
    ]);
    let expected = [
        "al#1: src/lib.rs=a",
        "bo#2: src/lib.rs=b",
        "cy#3: src/lib.rs=c",
        "di#4: src/lib.rs=d",
        "ed#: src/lib.rs=a",
    ];
    assert_eq!(class, expected);
}

#[test]
fn a_moodle_download_may_be_folders_or_flat_and_wrapped() {
    let work = zip(&[("src/lib.rs", b"a")]);
    let class = sorted(&[
        ("Week 1/Jane Doe_1_assignsubmission_file/hand-in.zip", &work),
        ("Week 1/李 雷_2_assignsubmission_file_/src/lib.rs", b"b"),
        ("Week 1/Jane Doe_3_assignsubmission_file_lib.rs", b"c"),
        ("__MACOSX/Week 1/._junk", b""),
    ]);
    assert_eq!(
        class,
        [
            "Jane Doe#1: src/lib.rs=a",
            "Jane Doe#3: src/lib.rs=c src/main.rs=starter",
            "李 雷#2: src/lib.rs=b"
        ]
    );
}

#[test]
fn only_source_and_assets_are_taken_from_a_project() {
    let project = zip(&[
        ("a b/handout/src/lib.rs", b"mine"),
        ("a b/handout/assets/x.png", b"art"),
        ("a b/handout/src/../../../escape.rs", b""),
        ("a b/handout/Cargo.toml", b""),
        ("a b/handout/build.rs", b""),
        ("a b/handout/tests/checks.rs", b""),
        ("a b/handout/helpers/shared/src/lib.rs", b""),
        ("a b/handout/target/debug/src/lib.rs", b""),
        ("__MACOSX/a b/handout/src/lib.rs", b""),
    ]);
    let class = sorted(&[
        ("all/Ann Lee.zip", &project),
        ("all/bo/src/main.rs", b"one"),
        ("all/Bo.zip", &zip(&[("src\\main.rs", b"two")])),
        ("all/cy/src/lib.rs", &vec![b' '; (8 << 20) + 1]),
        ("all/notes.txt", b""),
    ]);
    let expected = [
        "Ann Lee#: assets/x.png=art src/lib.rs=mine",
        "Bo#: src/main.rs=one (doubled)",
        "cy#: too large",
        "notes#: no source found",
    ];
    assert_eq!(class, expected);
}

#[test]
fn the_version_that_the_student_meant_is_graded() {
    let first = zip(&[("src/lib.rs", b"old"), ("build.rs", b"")]);
    let both = zip(&[
        ("hand-in/src/main.rs", b"mine"),
        ("handout/src/main.rs", b"starter"),
    ]);
    let download = zip(&[
        ("a_1_5_hand-in.zip", &first),
        ("a_LATE_1_6_Lib.rs", b"new"),
        ("b_2_5_lib.rs", b"older"),
        ("b_2_6_hand-in.zip", &first),
        ("c_3_5_hand-in.zip", &both),
        ("d_4_5_mine.rs", b"x"),
    ]);
    let expected = [
        "a#1 late: src/lib.rs=new (doubled)",
        "b#2: src/lib.rs=old",
        "c#3: src/main.rs=mine (doubled)",
        "d#4: src/main.rs=starter src/mine.rs=x (unused)",
    ];
    assert_eq!(
        sorted(&[("submissions.zip", &download), ("gradebook.csv", b"")]),
        expected
    );
}

#[test]
fn a_lone_student_is_not_taken_for_a_wrapper() {
    assert_eq!(
        sorted(&[("ann/work/src/lib.rs", b"a"), ("ann/work/tests/b.rs", b"")]),
        ["ann#: src/lib.rs=a"]
    );
}

#[test]
fn different_names_have_different_keys_that_are_safe_as_files() {
    let key = |name: &str| {
        Student {
            name: name.to_owned(),
            ..Student::default()
        }
        .key()
    };
    assert_eq!(key("../Zoë 李"), "%2e%2e%2fzoë-李");
    assert_ne!(key("a-b"), key("a b"));
}

/// The gradebook after student 1234 has scored 7.5 of 10 and everyone else 10.
fn filled(bytes: &[u8]) -> Result<String, String> {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("in.csv");
    fs::write(&path, bytes).unwrap();
    let mut gradebook =
        Gradebook::read(&path, None, "week 1").map_err(|error| format!("{error:#}"))?;
    (0..gradebook.people.len()).for_each(|person| gradebook.fill(person, 10.0, 10.0));
    let student = Student {
        id: Some("1234".to_owned()),
        ..Student::default()
    };
    gradebook.fill(gradebook.find(&student).unwrap(), 7.5, 10.0);
    gradebook.write(&path).unwrap();
    Ok(fs::read_to_string(path).unwrap().replace('\u{feff}', ""))
}

#[test]
fn a_grade_is_scaled_into_its_column_and_nothing_else_changes() {
    assert_eq!(
        filled(CANVAS.as_bytes()).unwrap(),
        CANVAS.replace("3,,75", "3,15,75")
    );
    assert_eq!(
        filled(MOODLE.as_bytes()).unwrap(),
        MOODLE.replace("late,,20", "late,15,20")
    );
}

#[test]
fn a_gradebook_reads_as_spreadsheets_save_it() {
    let semicolons = CANVAS.replace(',', ";").replace("; ", ", ");
    let saved: [Vec<u8>; 5] = [
        format!("\u{feff}{}", CANVAS.replace('\n', "\r\n")).into(),
        format!("sep=;\nMy class\n;;;\n{semicolons}\n;;;;;;;\n").into(),
        CANVAS.chars().map(|c| c as u8).collect(),
        format!("\u{feff}{semicolons}")
            .replace(';', "\t")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect(),
        CANVAS
            .lines()
            .map(|line| format!(",{line},\n"))
            .collect::<String>()
            .into(),
    ];
    for bytes in saved {
        assert_eq!(filled(&bytes), filled(CANVAS.as_bytes()));
    }
    for (old, new) in [("(77)", "（77）"), ("Points Possible", "")] {
        assert!(
            filled(CANVAS.replace(old, new).as_bytes())
                .unwrap()
                .contains("3,15,75"),
            "{old}"
        );
    }
    for id in ["\"1,234\"", "1234.0", "'001234"] {
        assert!(
            filled(CANVAS.replace("1234", id).as_bytes())
                .unwrap()
                .contains("3,15,75"),
            "{id}"
        );
    }
}

#[test]
fn a_translated_worksheet_is_read_by_its_shape() {
    let german = "ID,Name,E-Mail,Status,Gruppe,Bewertung,Bestwertung,Änderbar,Abgabe,Bewertet,Feedback\n\
                  Teilnehmer/in1234,Zoë,z@example.com,Abgegeben,3,,\"20,00\",Ja,-,-,\n";
    assert!(
        filled(german.as_bytes())
            .unwrap()
            .contains("Abgegeben,3,15,\"20,00\"")
    );
}

#[test]
fn a_doubtful_gradebook_is_refused_with_its_line() {
    let cases = [
        (
            CANVAS.replace(",56,", ",1234,"),
            "in.csv:4: this id is on an earlier row too",
        ),
        (
            CANVAS.replace(",56,", ",1.2E+07,"),
            "in.csv:4: `1.2E+07` is not a student's id",
        ),
        (
            CANVAS.replace("20.00", "\"1,000\""),
            "in.csv:2: the most points must be a number",
        ),
        (
            CANVAS.replace("Week 1", "Lab"),
            "Say which with --column: Quiz (5); Lab (77)",
        ),
        (
            CANVAS.replace("EX,50", "EX,50,9"),
            "in.csv:4: this row has more cells",
        ),
        ("a,b\n1,2\n".to_owned(), "is neither Canvas's"),
    ];
    let no_maximum = (
        MOODLE.replace("20.00", ""),
        "in.csv:2: this row has no maximum grade",
    );
    for (text, cause) in cases.into_iter().chain([no_maximum]) {
        let error = filled(text.as_bytes()).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_name_is_never_a_formula() {
    assert_eq!(
        ["=1+1", " @a", "-x", "Ann"].map(sheet::text_cell),
        ["'=1+1", "' @a", "'-x", "Ann"]
    );
}
