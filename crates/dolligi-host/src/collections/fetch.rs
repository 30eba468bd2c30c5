//! Brings a collection's files within reach, from a folder, a zip or a git repository.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;

use dolligi_engine::error::{Error, Result};
use dolligi_engine::locale::phrase;
use zip::ZipArchive;

const MOST_GIGABYTES: u128 = 8;

/// The folder that holds the files. It is `scratch`, unless `source` is a folder itself.
pub fn fetch(source: &str, scratch: &Path) -> Result<PathBuf> {
    let path = Path::new(source);
    match path.is_dir() {
        true => return Ok(path.to_owned()),
        false if source.contains("://") || source.starts_with("git@") => clone(source, scratch)?,
        false => unzip(path, scratch)?,
    }
    Ok(scratch.to_owned())
}

/// What a collection from `source` may be called, the best first.
pub fn names_for(source: &str) -> impl Iterator<Item = String> {
    let mut name =
        source.trim_end_matches(['/', '\\']).rsplit(['/', '\\', ':']).next().unwrap_or_default();
    for ending in [".zip", ".git", "-main", "-master"] {
        name = name.strip_suffix(ending).unwrap_or(name);
    }
    let name = name.replace(|it: char| !it.is_alphanumeric() && it != '_', "-");
    let name =
        Some(name.trim_matches('-')).filter(|it| !it.is_empty()).unwrap_or("problems").to_owned();
    (1..).map(move |number| if number == 1 { name.clone() } else { format!("{name}-{number}") })
}

fn clone(address: &str, folder: &Path) -> Result<()> {
    let mut git = Command::new("git");
    let output = git.args(["clone", "--quiet", "--depth=1", "--", address]).arg(folder).output();
    let output = output.map_err(|_| phrase!(
        "git is not installed; install it, or download the collection as a zip and add that",
        "git이 설치되어 있지 않습니다. git을 설치하거나, 문제 모음을 zip으로 내려받아 추가하세요",
    ))?;
    let said = String::from_utf8_lossy(&output.stderr);
    let said = said.lines().find(|line| line.starts_with("fatal")).unwrap_or(said.trim());
    output.status.success().then_some(()).ok_or_else(|| {
        Error::from(phrase!(
            "git could not fetch {address}; check the address and the network\n    {said}",
            "git으로 가져오지 못했습니다: {address}. 주소와 네트워크를 확인하세요\n    {said}",
        ))
    })
}

fn unzip(file: &Path, folder: &Path) -> Result<()> {
    let opened = File::open(file).map_err(|cause| Error::reading(file, &cause))?;
    let file = file.display();
    let failure = |cause| {
        Error::from(phrase!(
            "cannot unpack {file}: {cause}; give a folder, a zip or the address of a git repository",
            "{file} 압축을 풀 수 없습니다: {cause}. 폴더, zip 파일, git 저장소 주소 중 하나를 지정하세요",
        ))
    };
    let mut archive = ZipArchive::new(opened).map_err(failure)?;
    if archive.decompressed_size() > Some(MOST_GIGABYTES << 30) {
        return Err(phrase!(
            "{file} unpacks to over {MOST_GIGABYTES} GB; unpack it yourself, and add the folder",
            "{file}: 압축을 풀면 {MOST_GIGABYTES} GB를 넘습니다. 직접 푼 뒤 그 폴더를 추가하세요",
        )
        .into());
    }
    archive.extract(folder).map_err(failure)
}
