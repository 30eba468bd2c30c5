//! Which online judge a path or an address speaks of. Their problems' numbers overlap.

use dolligi_engine::problem::{About, Site};
use itertools::Itertools;
use strum::IntoEnumIterator;

/// Baekjoon's numbers stay well below this, so a higher one needs no site.
const BEYOND_BAEKJOON: u32 = 50_000;

struct Signs {
    /// They name the site wherever they stand.
    names: &'static [&'static str],
    /// They count only as whole words, and may be someone's initials.
    initials: &'static [&'static str],
    hosts: &'static [&'static str],
    /// What stands before a problem's number or key in an address.
    leads: &'static [&'static str],
}

fn signs(site: Site) -> Signs {
    match site {
        Site::Baekjoon => Signs {
            names: &["백준", "baekjoon", "backjoon", "beakjoon", "baekjun", "acmicpc"],
            initials: &["boj", "bj"],
            hosts: &["acmicpc.net", "boj.kr"],
            leads: &["/problem/", "/submit/", "boj.kr/"],
        },
        Site::Swea => Signs {
            names: &["swea", "swexpert", "sw expert", "sw_expert"],
            initials: &["sw"],
            hosts: &["swexpertacademy.com"],
            leads: &["contestProbId="],
        },
        Site::Programmers => Signs {
            names: &["프로그래머스", "programmers"],
            initials: &["pg", "pgs", "prg"],
            hosts: &["programmers.co.kr"],
            leads: &["/lessons/"],
        },
        Site::LeetCode => Signs {
            names: &["리트코드", "릿코드", "leetcode"],
            initials: &["lc", "leet"],
            hosts: &["leetcode.com", "leetcode.cn"],
            leads: &["/problems/"],
        },
    }
}

/// Whether a path can mean this problem by the number in `names[index]`. The names run from the
/// file's outward, and the first that tells a site decides.
pub fn allow(about: &About, names: &[String], index: usize) -> bool {
    let is_baekjoons = about.site == Site::Baekjoon;
    let told = names.iter().enumerate().map(|(position, name)| {
        // Initials in another folder's name are too weak to take a number away from Baekjoon.
        let has_initials = |site| !is_baekjoons || position == index || site == Site::Baekjoon;
        Site::iter().filter(|&site| is_named(site, name, has_initials(site))).collect_vec()
    });
    match told.into_iter().find(|sites| !sites.is_empty()) {
        Some(sites) if sites.contains(&about.site) => true,
        None if is_baekjoons => true,
        _ => about.number().parse().is_ok_and(|number: u32| number > BEYOND_BAEKJOON),
    }
}

pub fn is_named(site: Site, name: &str, counts_initials: bool) -> bool {
    // The tool that saves from three of the sites is named for one of them.
    let name = name.to_lowercase().replace("baekjoonhub", "").replace("백준허브", "");
    let Signs { names, initials, .. } = signs(site);
    let mut words = name.split(|it: char| !it.is_ascii_alphabetic());
    names.iter().any(|sign| name.contains(sign))
        || counts_initials && words.any(|word| initials.contains(&word))
}

/// The site, if `word` is the address of one of its pages.
pub fn of_address(word: &str) -> Option<Site> {
    let without_scheme = word.split_once("://").map_or(word, |(_, rest)| rest);
    let (host, _) = without_scheme.split_once('/')?;
    let is_at = |known: &&str| host == *known || host.ends_with(&format!(".{known}"));
    Site::iter().find(|&site| signs(site).hosts.iter().any(is_at))
}

pub fn is_page(address: &str, about: &About) -> bool {
    let after_lead = signs(about.site).leads.iter().find_map(|lead| address.split_once(lead));
    let key = after_lead.and_then(|(_, rest)| rest.split(['/', '?', '&', '#']).next());
    of_address(address) == Some(about.site) && key == Some(about.page_key.unwrap_or(about.number()))
}
