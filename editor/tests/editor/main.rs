//! The editor's side of the kit.

#[cfg(target_os = "linux")]
mod inheritance;
mod inspectors;
mod reactions;
mod round_trip;
mod wave_documents;
#[cfg(target_os = "linux")]
mod wave_panel;
