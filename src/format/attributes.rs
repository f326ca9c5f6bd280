//! A scene from a board's text and the attributes of `<grid-wave>`, which lesson files use too.

use super::scene::Scene;
use crate::error::{Error, Result};
use crate::search::options::{choice, choose};
use crate::{Case, Hints, Settings};

choice! {
    /// What the cells of a board show.
    Overlay {
        /// Each one's distance
        #[default]
        Distance,
        /// How often it was queued
        Added,
        /// How often a move landed on it
        Looks,
        /// An arrow to its parent
        Parents,
        /// The g, h and f of a search with an estimate
        Estimates,
    }
}

impl Scene {
    /// The scene that an element shows. `attribute` gives the value of one by name.
    ///
    /// # Errors
    /// If the board cannot be read, or a value is unknown.
    pub fn from_attributes(text: &str, attribute: impl Fn(&str) -> Option<String>) -> Result<Self> {
        let word = |name: &str| attribute(name).filter(|value| !value.trim().is_empty());
        let hints = Hints {
            format: word("format").map(|format| choose("format", &format)).transpose()?,
            walls: attribute("walls"),
            start: word("start").map(|cell| cell.parse()).transpose()?,
            goal: word("goal").map(|cell| cell.parse()).transpose()?,
        };
        let Case { board, format, .. } = Case::parse(text, hints)?;

        let mut settings = vec![Vec::new()];
        for name in Settings::NAMES {
            let value = word(name).unwrap_or_default().replace(", ", ",");
            match value.split_whitespace().collect::<Vec<_>>()[..] {
                [] => {}
                [both] => settings.iter_mut().for_each(|pane| pane.push((name, both.to_owned()))),
                [first, second] => {
                    settings.resize(2, settings[0].clone());
                    settings[0].push((name, first.into()));
                    settings[1].push((name, second.into()));
                }
                _ => {
                    return Err(Error::Options(format!(
                        "{name} must be one value, or two for two panes, not \"{value}\""
                    )));
                }
            }
        }
        let panes = settings.iter().map(|pane| format.options(pane)).collect::<Result<_>>()?;

        let overlay = word("overlay").map(|overlay| choose::<Overlay>("overlay", &overlay)).transpose()?;
        Ok(Self {
            board,
            panes,
            at: word("position").as_deref().unwrap_or("0").parse()?,
            unit: word("step").map(|unit| choose("step", &unit)).transpose()?.unwrap_or_default(),
            count: word("count").map_or(Ok(format.count()), |count| choose("count", &count))?,
            notes: overlay.map(|overlay| ("overlay".into(), overlay.to_string())).into_iter().collect(),
        })
    }
}
