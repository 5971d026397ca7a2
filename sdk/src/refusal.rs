use serde::{Deserialize, Serialize};

use crate::{
    Text,
    host::protocol::{Blame, Refused},
};

/// Why a level or a move is not accepted: a sentence for a person, and what it is about.
///
/// ```
/// use ludoteca_sdk::Refusal;
/// // Points at the third entry of `red` in the level's `squares`.
/// let refusal = Refusal::new("square 50 is off the board").at("squares").at("red").at(2);
/// # assert_eq!(refusal.text().in_language("en"), "square 50 is off the board");
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Refusal(pub(crate) Box<Refused>);

impl Refusal {
    /// Says what is wrong and what to do instead.
    #[cold]
    pub fn new(text: impl Into<Text>) -> Self {
        Self(Box::new(Refused { text: text.into(), field: Vec::new(), blame: Blame::Input }))
    }

    /// Goes one step into the level: a field's name, or an index from 0.
    #[must_use]
    pub fn at(mut self, step: impl ToString) -> Self {
        self.0.field.push(step.to_string());
        self
    }

    /// Marks a deal that is well formed and has no solution, which `solve` gives as its answer.
    #[must_use]
    pub fn unwinnable(self) -> Self {
        self.blaming(Blame::Unwinnable)
    }

    /// The sentence.
    pub fn text(&self) -> &Text {
        &self.0.text
    }

    pub(crate) fn blaming(mut self, blame: Blame) -> Self {
        self.0.blame = blame;
        self
    }
}

impl From<Refusal> for Refused {
    fn from(refusal: Refusal) -> Self {
        *refusal.0
    }
}
