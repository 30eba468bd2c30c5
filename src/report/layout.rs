//! Fits a report into so many rows. Each part has a few forms, and grows as far as the room allows.

use itertools::Itertools;
use textwrap::core::display_width;

use crate::view::WIDTH;

/// How much a form of a part is needed. Room goes to the greater needs first, and then from the top.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    /// It is shown even if there is no room.
    Must,
    Should,
    Nice,
    Spare,
    /// It is shown only when the room has no limit.
    Verbose,
}

/// The forms of each part, the shortest first.
#[derive(Default)]
pub struct Layout(Vec<Vec<(Need, String)>>);

impl Layout {
    /// Adds a part after a blank line. An empty form is not shown.
    pub fn paragraph(&mut self, forms: impl IntoIterator<Item = (Need, String)>) {
        let shown = forms.into_iter().filter(|(_, text)| !text.is_empty());
        self.lines(shown.map(|(need, text)| (need, format!("\n{text}"))));
    }

    /// Adds a part right under the last.
    pub fn lines(&mut self, forms: impl IntoIterator<Item = (Need, String)>) {
        let ended = |(need, text): (Need, String)| (need, format!("{}\n", text.trim_end()));
        self.0.push(forms.into_iter().map(ended).collect());
    }

    /// Leaves out the forms of this need, so that their room stays free.
    pub fn without(&mut self, need: Need) {
        self.0.iter_mut().for_each(|forms| forms.retain(|form| form.0 != need));
    }

    pub fn fitted(&self, room: Option<usize>) -> String {
        let mut chosen = vec![""; self.0.len()];
        let parts = self.0.iter().enumerate();
        let forms = parts.flat_map(|(index, forms)| forms.iter().map(move |it| (index, it)));
        for (index, (need, text)) in forms.sorted_by_key(|(_, (need, _))| *need) {
            let shorter = std::mem::replace(&mut chosen[index], text);
            let fits = |room| *need != Need::Verbose && rows(&chosen.concat()) <= room;
            if *need != Need::Must && !room.is_none_or(fits) {
                chosen[index] = shorter;
            }
        }
        chosen.concat()
    }
}

/// How many rows of a terminal `text` takes.
pub fn rows(text: &str) -> usize {
    text.lines().map(|line| display_width(line).div_ceil(WIDTH).max(1)).sum()
}

#[cfg(test)]
mod tests {
    use super::Need::*;
    use super::*;

    #[test]
    fn room_goes_to_the_greatest_need_that_fits() {
        let mut layout = Layout::default();
        layout.lines([(Must, "a".into()), (Nice, "a\na".into()), (Verbose, "A".into())]);
        layout.paragraph([(Should, "b".repeat(81))]);
        let starts = |room| {
            layout.fitted(room).lines().map(|line| line.chars().next().unwrap_or('_')).join("")
        };
        assert_eq!(
            [Some(0), Some(3), Some(4), Some(9), None].map(starts),
            ["a", "aa", "a_b", "aa_b", "A_b"]
        );
    }
}
