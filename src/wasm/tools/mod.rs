//! What the page's features need beyond `page`.

mod formats;
mod hunt;
