//! `cargo tutor grade`: a class's submissions in; a CSV, feedback and a filled gradebook out.

use crate::class::{self, HandedIn, Student};
use crate::gradebook::Gradebook;
use crate::handout;
use crate::outcome::{Row, match_with, summarise, table};
use crate::records::{self, Record, Records, Rubric};
use crate::sheet::{Sheet, replace_file};
use crate::typed;
use anyhow::{Context, Result, bail, ensure};
use judge::{Assignment, Cause, Grader};
use rayon::prelude::*;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct GradeClass {
    /// The folder that `assign` made
    assignment: PathBuf,
    /// Canvas's or Moodle's download, or a folder of folders and zips
    submissions: PathBuf,
    /// Where to write the grades
    #[arg(long, value_name = "FILE")]
    csv: PathBuf,
    /// Canvas's gradebook export or Moodle's grading worksheet; a filled copy is written beside it
    #[arg(long, value_name = "FILE")]
    gradebook: Option<PathBuf>,
    /// The assignment's column in Canvas's gradebook, if that is not its title
    #[arg(long, value_name = "NAME", requires = "gradebook")]
    column: Option<String>,
    /// Grade this student again, though their work has not changed
    #[arg(long, value_name = "STUDENT")]
    regrade: Vec<String>,
}

impl GradeClass {
    pub fn run(&self) -> Result<()> {
        // Everything that can be wrong with the command is found before the first build.
        let assignment = Assignment::read(&self.assignment)?;
        let records = Records::of(&self.assignment);
        let rubric = records.rubric(&assignment)?;
        let mut gradebook = self
            .gradebook
            .as_ref()
            .map(|path| Gradebook::read(path, self.column.as_deref(), &assignment.title))
            .transpose()?;
        self.check_csv_path()?;
        let class = class::sort(&self.submissions, &assignment)?;
        let students: Vec<Student> = class
            .iter()
            .map(|handed_in| handed_in.student.clone())
            .collect();
        let again = self
            .regrade
            .iter()
            .map(|typed| records::pick(&students, typed))
            .collect::<Result<Vec<_>>>()?;

        if let Some(gradebook) = gradebook.as_ref().filter(|gradebook| {
            students
                .iter()
                .all(|student| gradebook.find(student).is_none())
        }) {
            bail!(
                "none of the {} submissions is from one of the gradebook's {} students. Is it the right gradebook?",
                students.len(),
                gradebook.people.len()
            );
        }

        let grader = Grader::open(&self.assignment)?;
        let bar = crate::progress(class.len(), "grading");
        let grade = |handed_in: HandedIn| {
            let afresh = again.contains(&&handed_in.student);
            let row = grade_student(&grader, &records, handed_in, afresh, &rubric)?;
            bar.inc(1);
            if bar.is_hidden()
                && !console::Term::stderr().is_term()
                && bar.position().is_multiple_of(10)
            {
                remark!("graded {} of {}", bar.position(), students.len());
            }
            Ok(row)
        };
        let mut rows = class
            .into_par_iter()
            .with_max_len(1)
            .map(grade)
            .collect::<Result<Vec<Row>>>()?;
        bar.finish_and_clear();

        for row in &rows {
            replace_file(
                &records
                    .feedback_folder()
                    .join(format!("{}.txt", row.student.key())),
                row.feedback(&assignment).as_bytes(),
            )?;
        }
        if let Some(gradebook) = &mut gradebook {
            match_with(gradebook, &mut rows, &assignment);
        }
        table(&rows, &assignment).write(&self.csv)?;
        summarise(&rows);
        remark_on_rubric(&rubric, &students, &assignment);
        say!(
            "The grades are in {}, and each student's feedback in {}",
            typed(&self.csv),
            typed(&records.feedback_folder())
        );
        if let (Some(gradebook), Some(path)) = (gradebook, self.filled_path()) {
            gradebook.write(&path)?;
            say!(
                "The gradebook to import is {}, with the grades under `{}`",
                typed(&path),
                gradebook.heading()
            );
            if !gradebook.is_scaled() {
                say!("It does not say what they are out of, so they have not been scaled.");
            }
        }
        Ok(())
    }

    fn filled_path(&self) -> Option<PathBuf> {
        let path = self.gradebook.as_ref()?;
        Some(path.with_file_name(format!(
            "{}-filled.csv",
            path.file_stem()?.to_string_lossy()
        )))
    }

    /// Only an earlier CSV of ours is replaced: not a gradebook, a rubric or someone's notes.
    fn check_csv_path(&self) -> Result<()> {
        let old = fs::read(&self.csv).unwrap_or_default();
        let is_ours = old.is_empty()
            || Sheet::read(&self.csv, |row, _| {
                row.starts_with(&["student", "score", "max_score"].map(String::from))
            })?
            .is_some();
        ensure!(
            is_ours,
            "{} holds something else. Choose another --csv.",
            typed(&self.csv)
        );
        ensure!(
            Some(&self.csv) != self.filled_path().as_ref(),
            "the filled gradebook will have that name. Choose another --csv."
        );
        replace_file(&self.csv, &old)
    }
}

fn remark_on_rubric(rubric: &Rubric, students: &[Student], assignment: &Assignment) {
    let keys: Vec<String> = students.iter().map(Student::key).collect();
    for key in rubric.keys().filter(|key| !keys.contains(key)) {
        say!("{key}: has rubric points, but is not among these submissions");
    }
    let unmarked = keys.iter().filter(|key| !rubric.contains_key(*key)).count();
    if assignment.rubric_points > 0 && unmarked > 0 {
        say!(
            "Rubric points are still to come for {unmarked} of the {} submissions.",
            keys.len()
        );
    }
}

/// Saves the grade at once, so that a run that is interrupted goes on where it stopped.
fn grade_student(
    grader: &Grader,
    records: &Records,
    handed_in: HandedIn,
    afresh: bool,
    rubric: &Rubric,
) -> Result<Row> {
    let HandedIn {
        student,
        entries,
        notes,
    } = handed_in;
    let mut submission = grader.gather(entries);
    submission.notes.extend(notes);

    let mut hasher = DefaultHasher::new();
    let limits = (
        grader.assignment.check_limits,
        grader.assignment.compile_limits,
    );
    let checks = format!("{:?} {limits:?} {:?}", grader.checks, submission.notes);
    (judge::FORMAT, checks).hash(&mut hasher);
    submission.sources.iter().for_each(|source| {
        source
            .as_ref()
            .map_err(|failure| &failure.detail)
            .hash(&mut hasher)
    });
    let fingerprint = hasher.finish();

    let grade = match records
        .load(&student)
        .filter(|record| record.fingerprint == fingerprint && !afresh)
    {
        Some(record) => record.grade,
        None => {
            let grade = grader
                .grade(&submission)
                .with_context(|| format!("while grading {}", student.name))?;
            let folder = records.source_folder(&student);
            if folder.exists() {
                fs::remove_dir_all(&folder)?;
            }
            for (task, source) in grader.assignment.tasks.iter().zip(&submission.sources) {
                // Names that cannot be written have been reported as the student's failure already.
                if let Some(source) = source
                    .as_ref()
                    .ok()
                    .filter(|_| grade.cause() != Some(Cause::Unreadable))
                {
                    handout::write_folder(&folder.join(&task.folder), source)?;
                }
            }
            records.save(&Record {
                student: student.clone(),
                fingerprint,
                grade: grade.clone(),
            })?;
            grade
        }
    };
    let notes = grade.notes.iter().cloned().collect();
    Ok(Row {
        rubric: rubric.get(&student.key()).cloned(),
        student,
        grade: Some(grade),
        notes,
    })
}
