//! A state graph as a picture, with or without the marks of a search.

mod content;
mod dot;
mod geometry;
mod style;
mod svg;

pub use content::Figure;
