//! Something wrong with a file, and where.

use std::path::Path;

/// Whether a problem stops a file from being used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// The file is refused.
    Error,
    /// The file is used, but may not mean what its author meant.
    Warning,
}

/// Something wrong with a file.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub struct Problem {
    /// Whether the file is refused.
    pub severity: Severity,
    /// The line, from 1. None if it concerns the whole file.
    pub line: Option<u64>,
    /// The cause.
    pub message: String,
}

impl Problem {
    /// An error on a line.
    pub fn at(line: u64, message: impl ToString) -> Self {
        Self { line: Some(line), ..Self::general(message) }
    }

    /// An error of the whole file.
    pub fn general(message: impl ToString) -> Self {
        Self { severity: Severity::Error, line: None, message: message.to_string() }
    }

    /// A warning on a line.
    pub fn warning(line: u64, message: impl ToString) -> Self {
        Self { severity: Severity::Warning, ..Self::at(line, message) }
    }

    /// A warning about the whole file.
    pub fn general_warning(message: impl ToString) -> Self {
        Self { severity: Severity::Warning, ..Self::general(message) }
    }

    /// Whether the file is refused for it.
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    /// The problem as a sentence that names its file.
    pub fn in_file(&self, file: &Path) -> String {
        let line = self.line.map(|line| format!(", line {line}")).unwrap_or_default();
        let mark = if self.severity == Severity::Warning { "warning: " } else { "" };
        format!("{}{line}: {mark}{}", file.display(), self.message)
    }
}

impl std::error::Error for Problem {}

impl std::fmt::Display for Problem {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        if let Some(line) = self.line {
            write!(out, "line {line}: ")?;
        }
        out.write_str(&self.message)
    }
}

/// A user's text, quoted for a message: short, and with no control characters.
pub fn quoted(text: &str) -> String {
    let shown: String = text.chars().take(60).collect();
    format!("{shown:?}{}", if shown.len() < text.len() { "…" } else { "" })
}
