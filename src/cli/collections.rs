//! `dolligi add`, `dolligi remove` and `dolligi list`.

use dolligi_engine::error::Result;
use dolligi_engine::locale::phrase;
use dolligi_host::collections;
use itertools::Itertools;

use super::{help, names};
use crate::catalogue;
use crate::report::Status;
use crate::view::{self, padded, plain};

#[derive(clap::Args)]
#[command(about = help::text!("Add a collection of problems, or update one", "문제 모음을 추가하거나 갱신합니다"))]
#[command(after_help = help::examples(&["dolligi add problems.zip", "dolligi add ../club/problems"]))]
pub struct Add {
    #[arg(value_hint = clap::ValueHint::AnyPath)]
    #[arg(help = help::text!("A folder, a zip, or the address of a git repository", "폴더, zip 파일 또는 git 저장소 주소"))]
    source: String,
}

#[derive(clap::Args)]
#[command(about = help::text!("Remove a collection that was added", "추가한 문제 모음을 지웁니다"))]
#[command(after_help = help::examples(&["dolligi remove problems"]))]
pub struct Remove {
    #[arg(help = help::text!("Its name, from `dolligi list`", "`dolligi list`에 나오는 이름"))]
    name: String,
}

#[derive(clap::Args)]
#[command(about = help::text!("List the problems, or search their titles", "문제 목록을 보거나 제목으로 찾습니다"))]
#[command(after_help = help::examples(&["dolligi list", "dolligi list rotation"]))]
pub struct List {
    #[arg(help = help::text!("Words that the title or the number holds", "제목이나 번호에 든 말"))]
    words: Vec<String>,
}

impl Add {
    pub fn run(self) -> Result<()> {
        let status = Status::new();
        status.say(phrase!("fetching and reading the collection", "문제 모음을 가져와 읽는 중"));
        let collection = collections::add(&self.source, |done, total| {
            status.say(phrase!(
                "copying: {done} of {total} problems",
                "복사 중: 문제 {total}개 중 {done}개"
            ))
        })?;
        drop(status);
        let (name, count) = (collection.name, collection.problems.len());
        let id = plain(&crate::shell::quoted(&collection.problems[0].id));
        view::print(phrase!(
            "Added {name}. Problems: {count}.\n  dolligi judge {id} main.py\n  dolligi list WORDS\n",
            "문제 모음을 추가했습니다: {name}(문제 {count}개)\n  dolligi judge {id} main.py\n  dolligi list 제목\n",
        ))
    }
}

impl Remove {
    pub fn run(self) -> Result<()> {
        let added = collections::added()?;
        let known = added.iter().map(|collection| collection.name.as_str());
        let index = names::position(phrase!("collection", "문제 모음"), &self.name, known)?;
        collections::remove(&added[index])?;
        let name = plain(&self.name);
        view::print(phrase!("Removed {name}.\n", "문제 모음을 지웠습니다: {name}\n"))
    }
}

impl List {
    pub fn run(self) -> Result<()> {
        if self.words.is_empty() {
            let added = collections::added()?.into_iter().map(|collection| {
                let (name, source) = (plain(&collection.name), plain(&collection.source));
                let count = collection.problems.len();
                phrase!(
                    "\nCollection {name}, from {source}\n  Problems: {count}. To search them: dolligi list WORDS\n",
                    "\n문제 모음 {name} ({source})\n  문제 {count}개. 찾으려면: dolligi list 제목\n"
                )
            });
            return view::print(format!("{}{}", view::list_problems(), added.format("")));
        }
        let found = catalogue::search(&self.words);
        let words = self.words.join(" ");
        let widest = found.iter().map(|about| about.id.len()).max().ok_or_else(|| phrase!(
            "no problem's title or number holds `{words}`; `dolligi add` brings more problems",
            "제목이나 번호에 다음이 든 문제가 없습니다: `{words}`. `dolligi add`로 문제를 추가할 수 있습니다",
        ))?;
        let lines = found.iter().map(|it| format!("{}{}\n", padded(it.id, widest + 2), it.title));
        view::print(plain(&lines.collect::<String>()))
    }
}
