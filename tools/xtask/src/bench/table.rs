//! Figures, as a markdown table that reads in a terminal too.

use std::fmt;

/// A number with its unit. It is printed to three figures.
#[derive(Clone, Copy)]
pub enum Figure {
    Seconds(f64),
    Bytes(f64),
    Ratio(f64),
    Times(f64),
    Share(f64),
}

pub struct Table {
    lines: Vec<Vec<String>>,
}

impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (number, unit) = match *self {
            Figure::Seconds(seconds) if seconds.abs() < 1.0 => (seconds * 1e3, " ms"),
            Figure::Seconds(seconds) => (seconds, " s"),
            Figure::Bytes(bytes) if bytes.abs() < 1e6 => (bytes / 1e3, " KB"),
            Figure::Bytes(bytes) => (bytes / 1e6, " MB"),
            Figure::Ratio(ratio) => (ratio, ""),
            Figure::Times(times) => (times, "×"),
            Figure::Share(share) => (share * 100.0, "%"),
        };
        let rounded: f64 = format!("{number:.2e}").parse().map_err(|_| fmt::Error)?;
        let mut digits = rounded.to_string();
        if rounded >= 1000.0 {
            for place in (1..digits.len()).rev().skip(2).step_by(3) {
                digits.insert(place, ',');
            }
        }
        write!(f, "{digits}{unit}")
    }
}

impl Table {
    pub fn new(headings: &[&str]) -> Table {
        let lines = vec![headings.iter().map(|heading| heading.to_string()).collect()];
        Table { lines }
    }

    pub fn show(&mut self, what: &str, figures: &[Figure]) {
        let mut cells = vec![what.to_owned()];
        cells.extend(figures.iter().map(Figure::to_string));
        cells.resize(self.lines[0].len(), String::new());
        self.lines.push(cells);
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let width = |column: usize| {
            let cells = self.lines.iter().map(|line| line[column].chars().count());
            cells.max().unwrap_or(0)
        };
        for (number, line) in self.lines.iter().enumerate() {
            write!(f, "| {:1$} |", line[0], width(0))?;
            (1..line.len()).try_for_each(|n| write!(f, " {:>1$} |", line[n], width(n)))?;
            if number == 0 {
                write!(f, "\n|-{}-|", "-".repeat(width(0)))?;
                (1..line.len()).try_for_each(|n| write!(f, "-{}:|", "-".repeat(width(n))))?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::{Figure::*, Table};

    #[test]
    fn figures_have_three_digits_and_a_unit() {
        for (figure, printed) in [
            (Seconds(0.000_123_4), "0.123 ms"),
            (Seconds(11.06), "11.1 s"),
            (Bytes(118_400.0), "118 KB"),
            (Bytes(74e6), "74 MB"),
            (Times(999.6), "1,000×"),
            (Times(123_456.0), "123,000×"),
            (Times(1_234_567.0), "1,230,000×"),
            (Share(0.1), "10%"),
        ] {
            assert_eq!(figure.to_string(), printed);
        }
    }

    #[test]
    fn columns_line_up() {
        let mut table = Table::new(&["what", "ratio"]);
        table.show("level", &[Ratio(0.6)]);
        let expected = "| what  | ratio |\n|-------|------:|\n| level |   0.6 |\n";
        assert_eq!(table.to_string(), expected);
    }
}
