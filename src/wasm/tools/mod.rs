//! What the page's features need beyond `page`.

mod check;
mod formats;
mod hunt;
mod lessons;
mod shelf;
