//! Sorted tables that are searched as text, so that nothing is parsed at start-up.

use std::cmp::Ordering;

/// Lines of tab-separated columns, sorted by the first. `data/README.md` lists them.
#[derive(Clone, Copy)]
pub(crate) struct Table(pub &'static str);

impl Table {
    /// The columns that follow `key`.
    pub fn get<const N: usize>(self, key: &str) -> Option<[&'static str; N]> {
        let mut rest = self.0;
        while !rest.is_empty() {
            let start = rest[..rest.len() / 2].rfind('\n').map_or(0, |end| end + 1);
            let (line, after) = rest[start..].split_once('\n')?;
            let (first, others) = line.split_once('\t')?;
            rest = match key.cmp(first) {
                Ordering::Less => &rest[..start],
                Ordering::Greater => after,
                Ordering::Equal => return Some(columns(others)),
            };
        }
        None
    }

    /// Every row's first `N` columns, its key among them.
    pub fn rows<const N: usize>(self) -> impl DoubleEndedIterator<Item = [&'static str; N]> {
        self.0.lines().map(columns)
    }

    /// A sentence that names the key most like `word`.
    pub fn suggest(self, word: &str) -> String {
        match crate::nearest_name(word, self.rows().map(|[key]| key)) {
            Some(nearest) => format!("did you mean `{nearest}`?"),
            None => "no known name is like it".to_owned(),
        }
    }
}

fn columns<const N: usize>(line: &str) -> [&str; N] {
    let mut columns = line.split('\t');
    std::array::from_fn(|_| columns.next().unwrap_or_default())
}
