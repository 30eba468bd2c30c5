//! What the judge and its launcher say to each other. Each message is one line of JSON.

use std::io::{self, Write};

use serde::{Deserialize, Serialize};

use super::{Caps, Job, Server};

/// The argument that makes this executable a launcher.
pub const ARGUMENT: &str = "--serve-as-launcher";

#[derive(Serialize, Deserialize)]
pub enum Request {
    /// Start a process. The reply is a `Termination`.
    Run { job: Job, caps: Caps },
    /// Have a server run the program. The reply is a `Termination`, or none if the server could not.
    Serve { server: Server, caps: Caps },
}

/// What was asked for, or the system's reason for refusing it.
pub type Reply<T> = Result<T, String>;

pub fn send(pipe: &mut impl Write, message: &impl Serialize) -> io::Result<()> {
    let mut line = serde_json::to_vec(message)?;
    line.push(b'\n');
    pipe.write_all(&line)?;
    pipe.flush()
}
