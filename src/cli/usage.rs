//! What is wrong with the arguments, in the user's language.

use std::error::Error as _;

use clap::builder::StyledStr;
use clap::error::{ContextKind, Error, ErrorFormatter, ErrorKind};
use dolligi_engine::locale::phrase;

use super::names::suggestions;
use crate::view::{BAD, plain};

pub struct Translated;

impl ErrorFormatter for Translated {
    fn format_error(error: &Error<Self>) -> StyledStr {
        use ContextKind::*;
        let context = |kind| error.get(kind).map(|it| plain(&it.to_string())).unwrap_or_default();
        let [command, argument, value, other] =
            [InvalidSubcommand, InvalidArg, InvalidValue, PriorArg].map(context);
        let cause = match error.kind() {
            ErrorKind::InvalidSubcommand => {
                phrase!("there is no command `{command}`", "없는 명령입니다: `{command}`")
            }
            ErrorKind::MissingSubcommand => phrase!("a command is missing", "명령이 빠졌습니다"),
            ErrorKind::UnknownArgument => {
                phrase!("unexpected argument `{argument}`", "알 수 없는 인자입니다: `{argument}`")
            }
            ErrorKind::MissingRequiredArgument => {
                phrase!("{argument} is missing", "빠진 인자가 있습니다: {argument}")
            }
            ErrorKind::ArgumentConflict if other == argument => {
                phrase!("`{argument}` is given twice", "`{argument}` 옵션을 두 번 썼습니다")
            }
            ErrorKind::ArgumentConflict => phrase!(
                "`{argument}` cannot be used with `{other}`",
                "함께 쓸 수 없는 옵션입니다: `{argument}`, `{other}`",
            ),
            ErrorKind::InvalidValue if value.is_empty() => {
                phrase!("`{argument}` needs a value", "`{argument}`에 값이 필요합니다")
            }
            ErrorKind::InvalidUtf8 => {
                phrase!("an argument is not valid UTF-8", "인자가 올바른 UTF-8이 아닙니다")
            }
            _ => phrase!(
                "`{value}` is not a valid value for `{argument}`",
                "`{argument}`에 쓸 수 없는 값입니다: `{value}`"
            ),
        };
        let reason = error.source().map(|it| plain(&format!("\n  {it}"))).unwrap_or_default();
        let guesses = [SuggestedSubcommand, SuggestedArg, SuggestedValue].map(context);
        let guess = guesses.into_iter().find(|guess| !guess.is_empty());
        let advice = suggestions(guess.as_deref(), &context(ValidValue));
        let message = phrase!(
            "{BAD}error{BAD:#}: {cause}{reason}{advice}\n  Add --help to see how to use it.\n",
            "{BAD}오류{BAD:#}: {cause}{reason}{advice}\n  사용법은 --help를 붙이면 볼 수 있습니다.\n"
        );
        message.to_string().into()
    }
}
