//! What `everspawn new`, `everspawn export` and the editor's New panel do. No file is ever overwritten.

#![warn(missing_docs)]

mod art;
mod draft;
mod export;
mod frame_files;
mod grid;
mod maker;
mod model;
mod new_project;
mod references;
mod sheet;
mod sprite;
mod templates;
mod workspace;

pub use art::{Art, MODEL_EXTENSIONS};
pub use export::Export;
pub use maker::{Made, Maker};
pub use new_project::new_project;
pub use sheet::Sheet;
pub use templates::templates;

/// The error is a sentence for the designer.
type Result<T> = std::result::Result<T, String>;

/// Makes an error name the file that it is about.
trait InFile<T> {
    fn in_file(self, path: &std::path::Path) -> Result<T>;
}

impl<T, E: std::fmt::Display> InFile<T> for std::result::Result<T, E> {
    fn in_file(self, path: &std::path::Path) -> Result<T> {
        self.map_err(|cause| format!("{}: {cause}", path.display()))
    }
}
