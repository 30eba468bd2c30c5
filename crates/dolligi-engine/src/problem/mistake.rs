//! The kinds of mistake: those a model plays, those a measurement shows, and those of printing.

use std::fmt::Debug;

use crate::locale::Phrase;

#[derive(Clone, Debug)]
pub struct Mistake {
    /// Part of the JSON output, so it never changes.
    pub id: &'static str,
    /// A few words that stand beside the id.
    pub title: Phrase,
    /// What the program does.
    pub explanation: Phrase,
    /// Toward the fix.
    pub hint: Phrase,
}

/// A model's faults, each with its mistake. [`mistakes!`] implements it.
pub trait MistakeTable: Copy + Debug + PartialEq + 'static {
    const ALL: &[Self];

    fn mistake(self) -> Mistake;
}

/// A [`Mistake`]: its id, and then each of its texts in English and in Korean.
#[macro_export]
macro_rules! mistake {
    (
        $id:literal,
        title: $title:literal, $korean_title:literal,
        explanation: $explanation:literal, $korean_explanation:literal,
        hint: $hint:literal, $korean_hint:literal
    ) => {
        $crate::problem::Mistake {
            id: $id,
            title: $crate::phrase!($title, $korean_title),
            explanation: $crate::phrase!($explanation, $korean_explanation),
            hint: $crate::phrase!($hint, $korean_hint),
        }
    };
}

/// Declares a family's `Fault`, with a [`mistake!`] for each. Several forms of one mistake share
/// a row.
///
/// ```
/// use dolligi_engine::problem::{MistakeTable, mistakes};
///
/// mistakes! {
///     SkipsFirst | SkipsLast => "row-skipped",
///         title: "A row is skipped", "행을 건너뜀",
///         explanation: "The program skips a row.",
///             "행 하나를 건너뜁니다.",
///         hint: "Visit rows 1 to N.",
///             "1행부터 N행까지 모두 처리하세요.";
/// }
///
/// assert_eq!(Fault::ALL, [Fault::SkipsFirst, Fault::SkipsLast]);
/// assert_eq!(Fault::SkipsLast.mistake().id, "row-skipped");
/// ```
#[macro_export]
macro_rules! mistakes {
    ($($($fault:ident)|+ => $id:literal, $($field:ident: $english:literal, $korean:literal),+;)+) => {
        /// A switch of the model: one decision that a learner can get wrong.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Fault {
            $($($fault,)+)+
        }

        impl $crate::problem::MistakeTable for Fault {
            const ALL: &[Self] = &[$($(Self::$fault,)+)+];

            fn mistake(self) -> $crate::problem::Mistake {
                match self {
                    $($(Self::$fault)|+ => $crate::mistake!($id, $($field: $english, $korean),+),)+
                }
            }
        }
    };
}
pub use mistakes;

/// A mistake whose results no model can give. It is proven by where its symptom shows.
pub struct Measured<Case> {
    pub mistake: Mistake,
    pub symptom: Symptom,
    /// Cases on which the symptom shows, the best example first.
    pub provoking: Vec<Case>,
    /// Cases that differ from those only in the suspected cause, on which all goes well.
    pub sparing: Vec<Case>,
    /// What the two kinds of case showed.
    pub evidence: Phrase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symptom {
    /// The first provoking case takes several times the CPU time of any sparing one. The judge
    /// stops it early and adds the times that it measured, so `evidence` claims no time-out.
    Timeout,
    StackOverflow,
    /// A wrong answer or any crash.
    Failure,
}

impl<Case> Measured<Case> {
    pub fn map<Other>(self, convert: impl Fn(Case) -> Other) -> Measured<Other> {
        let Self { mistake, symptom, provoking, sparing, evidence } = self;
        let [provoking, sparing] =
            [provoking, sparing].map(|cases| cases.into_iter().map(&convert).collect());
        Measured { mistake, symptom, provoking, sparing, evidence }
    }
}

/// A mistake in how the answer is printed, which a program for any problem can make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presentation {
    DebugOutput,
    ListSyntax,
    NoOutput,
}

impl Presentation {
    pub const ALL: [Self; 3] = [Self::DebugOutput, Self::ListSyntax, Self::NoOutput];

    pub fn mistake(self) -> Mistake {
        match self {
            Self::DebugOutput => mistake! {
                "debug-output",
                title: "Extra text in the output", "정답 외의 출력",
                explanation: "The program prints other text around its answer.",
                    "정답 외에 다른 내용도 함께 출력합니다.",
                hint: "Remove prompts and debugging prints, or send them to standard error.",
                    "안내 문구와 디버깅용 출력은 지우거나 표준 에러(stderr)로 보내세요."
            },
            Self::ListSyntax => mistake! {
                "list-syntax",
                title: "Printed as a list", "리스트 모양 그대로 출력",
                explanation: "The program prints its values as a list, like `[1, 2]`.",
                    "값을 `[1, 2]`처럼 리스트 모양 그대로 출력합니다.",
                hint: "Print only the numbers, with spaces between.",
                    "수만 공백으로 구분해 출력하세요."
            },
            Self::NoOutput => mistake! {
                "no-output",
                title: "No output", "출력 없음",
                explanation: "The program prints nothing.",
                    "아무것도 출력하지 않습니다.",
                hint: "Check that the solving function is called, that its result is printed, and that a buffered writer is flushed.",
                    "풀이 함수를 호출하는지, 결과를 출력하는지, 버퍼를 flush하는지 확인하세요."
            },
        }
    }

    /// What a program with this mistake might print for `answer`.
    pub fn example(self, answer: &str) -> String {
        match self {
            Self::DebugOutput => format!("answer:\n{answer}"),
            Self::ListSyntax => {
                answer.lines().map(|line| format!("[{}]\n", line.replace(' ', ", "))).collect()
            }
            Self::NoOutput => String::new(),
        }
    }
}
