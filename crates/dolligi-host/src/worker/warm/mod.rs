//! Warm workers keep an interpreter or a JVM running, because starting one costs far more than a
//! small test does.

mod java;
mod python;

use std::sync::Arc;

use dolligi_engine::error::Result;
use java::JavaServer;

use super::fresh::Fresh;
use crate::process::{Caps, Finished, Server};
use dolligi_judge::host::Worker;
use dolligi_judge::language::Language;
use dolligi_judge::plan::Plan;
use dolligi_judge::source::function::Driver;

/// What it takes to start servers for a program.
pub enum Runtime {
    Python(python::Imports),
    Java(Box<JavaServer>),
}

impl Runtime {
    /// `None` if the program can only run in fresh processes.
    pub fn prepare(plan: &Plan) -> Option<Self> {
        let source = plan.source()?;
        if plan.build.is_some() || plan.run.is_some() {
            return None;
        }
        match plan.language? {
            // Windows has no fork.
            Language::Python | Language::Pypy if cfg!(unix) => {
                let supplied = plan.driver().map_or(&[][..], Driver::python_modules);
                let imports = format!("import {}\n{}", supplied.join(", "), source.copy);
                Some(Self::Python(python::Imports::of(&imports)))
            }
            Language::Java => JavaServer::build(plan).map(Box::new).map(Self::Java),
            _ => None,
        }
    }

    fn server(&self, worker: &Fresh) -> Option<Server> {
        match self {
            Self::Python(imports) => python::server(imports, worker),
            Self::Java(java) => java.server(worker),
        }
    }
}

/// Runs the program in a server, and in fresh processes from the first time that it cannot.
pub struct Warm {
    fresh: Fresh,
    server: Option<Server>,
    /// The server is started from its files.
    _runtime: Arc<Runtime>,
}

impl Warm {
    pub fn new(fresh: Fresh, runtime: Arc<Runtime>) -> Self {
        Self { server: runtime.server(&fresh), fresh, _runtime: runtime }
    }
}

impl Worker for Warm {
    fn execute(&mut self, input: &str, caps: Caps) -> Result<Finished> {
        if let Some(server) = &self.server
            && let Some(finished) = self.fresh.launcher.run_in(server, caps, input)?
        {
            return Ok(finished);
        }
        self.server = None;
        self.fresh.execute(input, caps)
    }

    fn execute_with(&mut self, arguments: &[&str], input: &str, caps: Caps) -> Result<Finished> {
        self.fresh.execute_with(arguments, input, caps)
    }

    fn put_file(&mut self, name: &str, text: Option<&str>) -> Result<()> {
        self.fresh.put_file(name, text)
    }

    fn read_file(&self, name: &str, most: u64) -> Option<Vec<u8>> {
        self.fresh.read_file(name, most)
    }
}
