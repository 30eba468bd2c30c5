//! Puts first the edits that other evidence points at.

use itertools::Itertools;

use crate::edit::{Edit, Kind};

/// The kinds of edit that usually cure a named mistake.
pub fn suited_kinds(mistake: &str) -> &'static [Kind] {
    match mistake {
        "debug-output" => &[Kind::DeletePrints],
        "list-syntax" => &[Kind::PrintItems],
        "deep-recursion" => &[Kind::RecursionLimit],
        "empty-mean" => &[Kind::GuardDivision],
        "integer-mean" => &[Kind::RealDivision],
        "tie-goes-up" | "tie-goes-down" => &[Kind::Branch],
        "no-wrap" => &[Kind::Wrap],
        "flag-never-reset" => &[Kind::Reset],
        "erase-while-scanning" | "grid-not-restored" => &[Kind::DeepCopy],
        "no-modulo" | "outer-period" | "area-period" | "carried-remainder" => &[Kind::RingPeriod],
        _ => &[],
    }
}

/// Makes the edits that suit a named mistake cheaper, and puts the cheapest first.
pub fn favour_suited(edits: &mut [Edit], mistakes: &[&str]) {
    for edit in edits.iter_mut() {
        if mistakes.iter().any(|mistake| suited_kinds(mistake).contains(&edit.kind)) {
            edit.cost = edit.cost.saturating_sub(3);
        }
    }
    edits.sort_by_key(|edit| edit.cost);
}

/// Makes the edits on or beside a lead cheaper. Each keeps its number.
pub fn favour_leads(edits: &mut [Edit], leads: &[usize]) {
    for edit in edits {
        let pairs = leads.iter().cartesian_product(&edit.lines);
        let discount = match pairs.map(|(lead, line)| lead.abs_diff(*line)).min() {
            Some(0) => 2,
            Some(1 | 2) => 1,
            _ => 0,
        };
        edit.cost = edit.cost.saturating_sub(discount);
    }
}
