//! What the book's programs do without: flags, drawings, files and undo.

pub mod drawing;
pub mod flags;
pub mod memory;
pub mod saving;
pub mod turn;
