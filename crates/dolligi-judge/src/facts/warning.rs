//! What does not change the verdict here, but may on an online judge.

use std::time::Duration;

use dolligi_engine::locale::Phrase;
use dolligi_engine::problem::Abilities;

use crate::problem::Origin;
use crate::source::Change;

/// A variant's name, in kebab case, is its id in reports. A released id never changes.
#[derive(Clone, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Warning {
    ChangeBeforeSubmitting {
        changes: Vec<Change>,
    },
    NewerJava {
        /// The one that the site has.
        release: u16,
    },
    AccessDenied,
    StateKeptBetweenCalls {
        /// The arguments of two calls, of which the second then fails.
        calls: Option<[String; 2]>,
    },
    ReadsLocalFile {
        /// Whether its answer goes to a file too.
        also_writes: bool,
    },
    WritesLocalFile,
    NearTimeLimit {
        time: Duration,
        limit: Duration,
        test: Origin,
        is_python: bool,
    },
    SlowOnLongTest {
        limit: Duration,
        test: Origin,
        /// Why that test decides nothing.
        doubt: Phrase,
    },
    UndefinedBehaviour {
        file: String,
        line: usize,
        /// What the sanitizer said.
        error: String,
        /// The test, if the program gave the right answer to it all the same.
        passed_test: Option<Origin>,
    },
    UnstableResult,
    PassesInPypy {
        time: Duration,
    },
    PypyNotTried,
    InputNotSaved {
        cause: Phrase,
    },
    /// These two follow from what the problem lacks.
    OnlySavedTests(Abilities),
    InputNotShrunk(Abilities),
    GuessedFormat {
        outline: &'static str,
        /// Whether the failing input was made or cut by it.
        is_in_failure: bool,
    },
    /// This stands in the place of a failing input.
    WrongForm {
        problem: &'static str,
        form: WrongForm,
    },
}

/// How a solution is written for another site. `other` is a problem that it seems to solve.
#[derive(Clone, Debug)]
pub enum WrongForm {
    FunctionForProgram {
        name: String,
        other: Option<&'static str>,
    },
    ReadsInFunction {
        line: usize,
    },
    /// What the driver says of a function that it cannot call.
    Uncallable(Phrase),
    /// It answers the inputs of the same problem on another site.
    OfSibling {
        other: &'static str,
    },
    ManyCasesForOne,
    OneCaseForMany,
}

impl Warning {
    pub fn id(&self) -> &'static str {
        self.into()
    }
}
