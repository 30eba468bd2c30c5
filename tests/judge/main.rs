//! `dolligi judge` with real compilers and real processes.

mod broken_problems;
mod cache;
mod checkers;
mod class;
mod collections;
mod command_line;
mod debugging;
mod desk;
mod fixes;
mod functions;
mod languages;
mod lessons;
mod limits_on_sources;
mod lints;
mod one_screen;
mod own_problems;
mod own_tests;
mod places;
#[cfg(unix)]
mod processes;
mod reference_alone;
mod replies;
mod report_files;
#[cfg(target_os = "linux")]
mod sandbox;
mod saved_files;
mod saved_tests;
mod sites;
mod strength;
#[cfg(target_os = "linux")]
mod systems;
#[cfg(unix)]
mod time_outs;
#[cfg(target_os = "linux")]
mod toolchains;
mod tracing;
mod verdicts;
mod warm;
mod wrong_forms;
