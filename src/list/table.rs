//! Tells a table from lines, and reads its rows.

use super::cell::{has_address, is_address};

/// Rows that are looked at to tell a table from lines.
const FIRST_ROWS: usize = 20;
/// Cells of one row that are looked at for the same. No spreadsheet has more columns.
const FIRST_CELLS: usize = 16_384;
/// The likeliest first. A file with semicolons often has decimal commas too.
const SEPARATORS: [u8; 3] = [b'\t', b';', b','];
/// No list holds it, so a table that is split on it has one column.
const NO_SEPARATOR: u8 = 0;

/// A line, or a row of a table.
pub(super) struct Record {
    pub line: usize,
    pub cells: Vec<String>,
}

impl Record {
    /// A very wide row counts as having one, and so is never skipped as a title.
    pub fn has_address(&self) -> bool {
        self.cells.len() > FIRST_CELLS || self.cells.iter().any(|cell| has_address(cell))
    }
}

/// The fence around a list that was copied from a chat holds no more than a blank line does.
pub(super) fn is_blank(text: &str) -> bool {
    text.trim().is_empty() || (text.starts_with("```") && !text.contains([':', '.']))
}

#[derive(Clone, Copy)]
pub(super) struct Layout {
    separator: u8,
    columns: usize,
    /// Whether a row with no address names that many columns.
    has_header: bool,
}

impl Layout {
    /// `None` for lines. A file that is `surely_a_table` may still have one column.
    pub fn of(text: &str, surely_a_table: bool) -> Option<Self> {
        let fitting: Vec<Self> = SEPARATORS
            .into_iter()
            .filter_map(|separator| Self::split_on(separator, text, surely_a_table))
            .collect();
        if let Some(with_header) = fitting.iter().find(|layout| layout.has_header) {
            return Some(*with_header);
        }
        if let Some(likeliest) = fitting.first() {
            return Some(*likeliest);
        }
        surely_a_table.then_some(Self {
            separator: NO_SEPARATOR,
            columns: 1,
            has_header: false,
        })
    }

    /// The layout, if this separator gives the first rows the same columns.
    fn split_on(separator: u8, text: &str, surely_a_table: bool) -> Option<Self> {
        let first: Vec<Record> = rows(text, separator).take(FIRST_ROWS).collect();
        let first_with_address = first.iter().position(Record::has_address)?;
        let (titles, rest) = first.split_at(first_with_address);
        let data: Vec<&Record> = rest.iter().filter(|row| row.has_address()).collect();
        let rows_with =
            |columns: usize| data.iter().filter(|row| row.cells.len() == columns).count();
        let address_fills_a_cell = data
            .iter()
            .flat_map(|row| row.cells.iter().take(FIRST_CELLS))
            .any(|cell| is_address(cell));

        let header_columns = titles.last().map(|header| header.cells.len());
        if let Some(columns) = header_columns
            && columns > 1
        {
            let wide_enough = data.iter().filter(|row| row.cells.len() >= columns);
            let most_are_wide_enough = wide_enough.count() * 2 > data.len();
            let is_even = rows_with(columns) * 2 >= data.len();
            if most_are_wide_enough && (surely_a_table || (address_fills_a_cell && is_even)) {
                return Some(Self {
                    separator,
                    columns,
                    has_header: true,
                });
            }
        }
        // With no header that fits, the commonest width counts.
        let columns = data
            .iter()
            .map(|row| row.cells.len())
            .max_by_key(|&columns| rows_with(columns))?;
        // One ragged row in five does not make it any less a table.
        let is_even = columns > 1 && rows_with(columns) * 5 >= data.len() * 4;
        // URLs hold commas and semicolons too, so rows that start with an address may be whole addresses.
        let may_be_whole = separator != b'\t' && has_address(&data[0].cells[0]);
        let is_table = if may_be_whole {
            surely_a_table && header_columns != Some(1)
        } else {
            surely_a_table || address_fills_a_cell
        };
        (is_even && is_table).then_some(Self {
            separator,
            columns,
            has_header: false,
        })
    }

    pub fn rows(self, text: &str) -> impl Iterator<Item = Record> {
        rows(text, self.separator)
    }

    pub fn joined(self, cells: &[String]) -> String {
        cells.join(&char::from(self.separator).to_string())
    }

    /// Puts back together an address that holds the separator and was not quoted. True when the row is in doubt.
    pub fn mend(self, record: &mut Record) -> bool {
        if self.separator == b'\t' || self.separator == NO_SEPARATOR {
            return false;
        }
        let filled = record
            .cells
            .iter()
            .rposition(|cell| !cell.is_empty())
            .map_or(0, |last| last + 1);
        let extra = filled.saturating_sub(self.columns);
        let Some(start) = record.cells.iter().position(|cell| could_go_on(cell)) else {
            return false;
        };
        if extra == 0 || start + extra >= record.cells.len() {
            // With no header, nothing shows that the first separator is not the address's own.
            return !self.has_header && start == 0 && record.line == 1;
        }
        let whole = self.joined(&record.cells[start..=start + extra]);
        if is_address(&whole) {
            record.cells.splice(start..=start + extra, [whole]);
        }
        true
    }
}

/// An address that ends in its host can't go on with a comma.
fn could_go_on(cell: &str) -> bool {
    let after_scheme = cell.split_once("//").map_or(cell, |(_, rest)| rest);
    after_scheme.contains(['/', '?', '#']) && is_address(cell)
}

fn rows(text: &str, separator: u8) -> impl Iterator<Item = Record> {
    let reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    reader
        .into_records()
        .flatten()
        .filter(|row| row.iter().any(|cell| !is_blank(cell)))
        .map(|row| Record {
            line: row.position().map_or(1, |start| line_of(start, text)),
            cells: row.iter().map(Into::into).collect(),
        })
}

/// A row's position is where reading began, which is before any blank lines that were skipped.
fn line_of(start: &csv::Position, text: &str) -> usize {
    let rest = &text.as_bytes()[start.byte() as usize..];
    start.line() as usize + rest.iter().take_while(|&&byte| byte == b'\n').count()
}
