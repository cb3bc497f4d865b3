//! A class's grades as people read them: the CSV, the feedback, the gradebook and the summary.

use crate::class::Student;
use crate::gradebook::Gradebook;
use crate::sheet::{Sheet, text_cell};
use judge::{Assignment, Cause, Grade, round};
use std::collections::BTreeMap;

/// A line of the CSV.
pub struct Row {
    pub student: Student,
    /// `None` if they handed nothing in.
    pub grade: Option<Grade>,
    pub rubric: Option<(f64, String)>,
    pub notes: Vec<String>,
}

/// Fills the gradebook in, and adds a row for each person in it who handed nothing in.
pub fn match_with(gradebook: &mut Gradebook, rows: &mut Vec<Row>, assignment: &Assignment) {
    let people: Vec<Option<usize>> = rows
        .iter()
        .map(|row| gradebook.find(&row.student))
        .collect();
    for (row, &person) in rows.iter_mut().zip(&people) {
        match person {
            None => row.notes.push("unknown: not in the gradebook".to_owned()),
            Some(_) if people.iter().filter(|&&other| other == person).count() > 1 => {
                row.notes.push("doubled: another submission is this student's too, so neither is in the gradebook".to_owned());
            }
            Some(person) => {
                row.notes
                    .extend(enter_grade(gradebook, person, row, assignment));
                let listed = &gradebook.people[person];
                if !row.student.is_named_like(&listed.student) {
                    row.notes.push(format!(
                        "check the id: the download calls them {}",
                        row.student.name
                    ));
                }
                row.student = Student {
                    late: row.student.late || listed.student.late,
                    ..listed.student.clone()
                };
                row.notes.extend(
                    listed
                        .excused
                        .then(|| "excused: the gradebook keeps its EX".to_owned()),
                );
            }
        }
    }
    for (_, person) in gradebook
        .people
        .iter()
        .enumerate()
        .filter(|(index, _)| !people.contains(&Some(*index)))
    {
        let notes = person
            .excused
            .then(|| "excused".to_owned())
            .into_iter()
            .collect();
        rows.push(Row {
            student: person.student.clone(),
            grade: None,
            rubric: None,
            notes,
        });
    }
}

/// Says so if there was a grade there already.
fn enter_grade(
    gradebook: &mut Gradebook,
    person: usize,
    row: &Row,
    assignment: &Assignment,
) -> Option<String> {
    let before = gradebook.grade(person);
    if let Some(before) = before.filter(|_| row.had_nothing_to_build() && row.rubric.is_none()) {
        return Some(format!("the gradebook keeps its {before}"));
    }
    gradebook.fill(person, row.score(assignment), max_score(assignment));
    before
        .filter(|_| gradebook.grade(person) != before)
        .map(|before| format!("replaces {before} in the gradebook"))
}

fn max_score(assignment: &Assignment) -> f64 {
    assignment.max_score() + f64::from(assignment.rubric_points)
}

impl Row {
    fn score(&self, assignment: &Assignment) -> f64 {
        let checks = self
            .grade
            .as_ref()
            .map_or(0.0, |grade| grade.score(assignment));
        round((checks + self.rubric.as_ref().map_or(0.0, |(points, _)| *points)).max(0.0))
    }

    fn cause(&self) -> String {
        self.grade
            .as_ref()
            .map_or("missing".to_owned(), Grade::verdict)
    }

    fn had_nothing_to_build(&self) -> bool {
        self.grade.as_ref().is_none_or(|grade| {
            grade
                .cause()
                .is_some_and(|cause| cause < Cause::CompileError)
        })
    }

    pub fn feedback(&self, assignment: &Assignment) -> String {
        let mut text = format!(
            "{}\n{}: {} of {}\n",
            assignment.title,
            self.student.name,
            self.score(assignment),
            max_score(assignment)
        );
        if let Some((points, comment)) = &self.rubric {
            text += &format!("\nRubric points: {points}. {comment}\n");
        }
        text + &self
            .grade
            .as_ref()
            .map(|grade| grade.feedback(assignment))
            .unwrap_or_default()
    }
}

pub fn table(rows: &[Row], assignment: &Assignment) -> Sheet {
    let checks = || {
        assignment
            .tasks
            .iter()
            .flat_map(|task| task.checks.iter().map(move |check| (task, check)))
    };
    let mut header = ["student", "score", "max_score", "late", "cause"]
        .map(String::from)
        .to_vec();
    header.extend(checks().map(|(task, check)| format!("{}/{}", task.name, check.name)));
    header.extend(["rubric", "id", "notes"].map(String::from));
    let cells = |row: &Row| {
        let late = if row.student.late { "yes" } else { "no" };
        let mut cells = vec![
            text_cell(&row.student.name),
            row.score(assignment).to_string(),
            max_score(assignment).to_string(),
            late.to_owned(),
            row.cause(),
        ];
        let verdict = |grade: &Grade, task, check| {
            if grade.passes(task, check) {
                "pass"
            } else {
                "fail"
            }
        };
        cells.extend(checks().map(|(task, check)| {
            row.grade
                .as_ref()
                .map_or("", |grade| verdict(grade, task, check))
                .to_owned()
        }));
        let rubric = row.rubric.as_ref().map(|(points, _)| points.to_string());
        cells.extend([
            rubric.unwrap_or_default(),
            text_cell(row.student.id.as_deref().unwrap_or_default()),
            text_cell(&row.notes.join("; ")),
        ]);
        (0, cells)
    };
    Sheet {
        header,
        rows: rows.iter().map(cells).collect(),
    }
}

pub fn summarise(rows: &[Row]) {
    let mut counts: BTreeMap<String, usize> = BTreeMap::new();
    for row in rows {
        *counts.entry(row.cause()).or_default() += 1;
        let cause = row.had_nothing_to_build().then(|| row.cause());
        let remarks: Vec<&str> = cause.iter().chain(&row.notes).map(String::as_str).collect();
        if !remarks.is_empty() {
            let id = row
                .student
                .id
                .as_ref()
                .map(|id| format!(" ({id})"))
                .unwrap_or_default();
            say!(
                "{}",
                format!("{}{id}: {}", row.student.name, remarks.join("; "))
                    .replace(char::is_control, " ")
            );
        }
    }
    for (cause, count) in counts {
        say!("{count:4}  {cause}");
    }
}
