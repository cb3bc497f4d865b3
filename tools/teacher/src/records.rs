//! What an assignment's folder keeps about each student: their source, verdicts and rubric points.

use crate::catalog;
use crate::class::Student;
use crate::sheet::{self, Sheet, replace_file, same};
use anyhow::{Context, Result, bail, ensure};
use judge::{Assignment, Grade};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

const RUBRIC_HEADER: [&str; 3] = ["student", "points", "comment"];

pub struct Records {
    folder: PathBuf,
}

#[derive(Deserialize, Serialize)]
pub struct Record {
    pub student: Student,
    /// Stands for the source and the checks. While it is the same, the grade is.
    pub fingerprint: u64,
    pub grade: Grade,
}

/// Points and a comment, by the student's key.
pub type Rubric = BTreeMap<String, (f64, String)>;

impl Records {
    pub fn of(assignment: &Path) -> Records {
        Records {
            folder: assignment.to_owned(),
        }
    }

    pub fn source_folder(&self, student: &Student) -> PathBuf {
        self.folder.join("students").join(student.key())
    }

    pub fn feedback_folder(&self) -> PathBuf {
        self.folder.join("feedback")
    }

    /// A record that cannot be read is as good as none: the student is graded again.
    pub fn load(&self, student: &Student) -> Option<Record> {
        read(&self.file(student))
    }

    pub fn save(&self, record: &Record) -> Result<()> {
        replace_file(
            &self.file(&record.student),
            &serde_json::to_vec_pretty(record)?,
        )
    }

    /// The graded student with this name, id or key.
    pub fn find(&self, typed: &str) -> Result<Student> {
        let files = self
            .folder
            .join("results")
            .read_dir()
            .into_iter()
            .flatten()
            .flatten();
        let students: Vec<Student> = files
            .filter_map(|file| Some(read(&file.path())?.student))
            .collect();
        ensure!(
            !students.is_empty(),
            "nobody has been graded in {} yet",
            self.folder.display()
        );
        pick(&students, typed).cloned()
    }

    /// A row with no points yet is passed over, so that a roster can be filled in bit by bit.
    pub fn rubric(&self, assignment: &Assignment) -> Result<Rubric> {
        let (sheet, [student, points, comment]) = self.rubric_sheet()?;
        let mut rubric = Rubric::new();
        for (line, cells) in sheet
            .rows
            .iter()
            .filter(|(_, cells)| !cells[points].trim().is_empty())
        {
            let cell = |column: usize| cells[column].trim().trim_start_matches('\'');
            let mut read = || {
                let number = sheet::number(cell(points))
                    .with_context(|| format!("`{}` is not a number of points", cell(points)))?;
                let entry = (within_rubric(number, assignment)?, cell(comment).to_owned());
                ensure!(
                    rubric
                        .insert(self.find(cell(student))?.key(), entry)
                        .is_none(),
                    "this student is on an earlier row too"
                );
                Ok(())
            };
            read().with_context(|| format!("{}:{line}", self.rubric_file().display()))?;
        }
        Ok(rubric)
    }

    /// Changes one student's row, and leaves the rest of the file as it was.
    pub fn mark(&self, who: &Student, number: f64, text: Option<&str>) -> Result<()> {
        let (mut sheet, [student, points, comment]) = self.rubric_sheet()?;
        let is_theirs = |cells: &[String]| {
            self.find(cells[student].trim().trim_start_matches('\''))
                .is_ok_and(|found| found == *who)
        };
        let row = sheet
            .rows
            .iter()
            .position(|(_, cells)| is_theirs(cells))
            .unwrap_or(sheet.rows.len());
        if row == sheet.rows.len() {
            sheet
                .rows
                .push((0, vec![String::new(); sheet.header.len()]));
            sheet.rows[row].1[student] = sheet::text_cell(&who.key());
        }
        sheet.rows[row].1[points] = number.to_string();
        if let Some(text) = text {
            sheet.rows[row].1[comment] = sheet::text_cell(text);
        }
        sheet.write(&self.rubric_file())
    }

    fn rubric_file(&self) -> PathBuf {
        self.folder.join("rubric.csv")
    }

    /// The sheet, and where its three columns are.
    fn rubric_sheet(&self) -> Result<(Sheet, [usize; 3])> {
        let path = self.rubric_file();
        let mut sheet = Sheet {
            header: RUBRIC_HEADER.map(String::from).to_vec(),
            rows: Vec::new(),
        };
        if path.exists() {
            let is_header = |row: &[String], _: &[String]| {
                RUBRIC_HEADER
                    .iter()
                    .all(|name| row.iter().any(|cell| same(cell, name)))
            };
            sheet = Sheet::read(&path, is_header)?.with_context(|| {
                format!(
                    "{}: the header must have {}",
                    path.display(),
                    RUBRIC_HEADER.join(", ")
                )
            })?;
        }
        let columns = RUBRIC_HEADER.map(|name| sheet.column(name).unwrap_or_default());
        Ok((sheet, columns))
    }

    fn file(&self, student: &Student) -> PathBuf {
        self.folder
            .join("results")
            .join(format!("{}.json", student.key()))
    }
}

/// Catches 150 typed for 15. With no rubric, points are a bonus or a penalty, up to the whole score.
pub fn within_rubric(points: f64, assignment: &Assignment) -> Result<f64> {
    let whole = assignment.max_score();
    let most = if assignment.rubric_points > 0 {
        assignment.rubric_points.into()
    } else {
        whole
    };
    ensure!(
        (-whole..=most).contains(&points),
        "rubric points go from -{whole} to {most} here, not to {points}"
    );
    Ok(points)
}

fn read(path: &Path) -> Option<Record> {
    serde_json::from_slice(&fs::read(path).ok()?).ok()
}

/// The one student with this key, id or name.
pub fn pick<'a>(students: &'a [Student], typed: &str) -> Result<&'a Student> {
    if let Some(student) = students.iter().find(|student| student.key() == typed) {
        return Ok(student);
    }
    let is_it = |student: &&Student| {
        student.id.as_deref() == Some(typed)
            || same(&student.name, typed)
            || same(&student.key(), typed)
    };
    match students.iter().filter(is_it).collect::<Vec<_>>()[..] {
        [student] => Ok(student),
        [] => Err(catalog::unknown(
            "submission from",
            typed,
            students.iter().map(|student| student.name.as_str()),
        )),
        ref several => {
            let keys: Vec<String> = several.iter().map(|student| student.key()).collect();
            bail!(
                "several students are called `{typed}`. Say which: {}",
                keys.join(", ")
            )
        }
    }
}
