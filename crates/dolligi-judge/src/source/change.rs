//! What a learner must change before an online judge takes their file.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// A Markdown fence, which came with pasting.
    Fence {
        line: usize,
    },
    /// The first character that looks like a space, or like nothing, and is not one.
    InvisibleCharacter {
        line: usize,
        character: char,
    },
    /// The first character that only looks like an ASCII one.
    LookAlike {
        line: usize,
        character: char,
        plain: char,
    },
    /// Something that only Visual C++ or one machine has. An empty `new` asks for its removal.
    Replace {
        line: usize,
        old: String,
        new: String,
    },
    /// The Java class that has `main`.
    RenameClass {
        name: String,
        wanted: &'static str,
    },
    /// A public Java class beside the one that has `main`.
    RemovePublic {
        name: String,
    },
    /// The C++ standard that it needs, such as 20.
    ChooseStandard {
        year: u8,
    },
    WriteCpp14,
    AvoidSys {
        line: usize,
    },
}
