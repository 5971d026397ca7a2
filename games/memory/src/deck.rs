//! What is printed on the cards, and which faces must not meet in one deal.

use std::collections::HashMap;

use ludoteca_sdk::{Question, Rng, Text, scene::Picture};

/// Animals come first, and the rest only join deals too large for them.
const EMOJI: &str = "🐶 🐱 🦊 🐼 🐸 🦁 🐵 🐷 🐰 🐙 🦉 🐢 🐝 🦋 🐞 🐳 🦀 🐧 🦄 🐘 🦒 🐌 🦜 🐠 🐮 \
    🍎 🍌 🍇 🍓 🍉 🍍 🥕 🌽 🍄 🥑 🍕 🍔 🍩 🍦 🎂 🍭 🧀 🥨 🍒 🍋 🌻 🌵 🌴 🍁 🍀 \
    🚀 🚂 🚲 🚁 ⛵ 🚜 🚒 🚌 🛸 🏰 ⛺ 🌈 🌙 ⭐ 🔥 💧 ⛄ 🌍 🌋 ⚡ 🎈 🎁 🎸 🥁 🎺 \
    ⚽ 🏀 🎲 🧩 🎨 👑 🎩 👓 👟 🧦 🔑 🔔 💡 ⏰ 📷 📚 🔭 🧲 💎 🧸 🤖 👻 🦖 🐉 🌂";
const ANIMALS: usize = 25;

/// The two cards of a pair.
pub enum Face {
    Picture(Picture),
    Question(Box<Question>),
}

impl Face {
    /// All that a player could take one of its cards for.
    fn looks(&self) -> Vec<String> {
        match self {
            // A file's name ends with a stamp of its content, so copies agree there.
            Self::Picture(Picture(name)) => vec![match name.rsplit_once('?') {
                Some((path, stamp)) if path.starts_with('/') => format!("/{stamp}"),
                _ => plain(name),
            }],
            Self::Question(question) => (question.right.iter().chain([&question.text]))
                .flat_map(|text| match text {
                    Text::Translated(strings) => strings.values().map(String::as_str).collect(),
                    other => vec![other.in_language("en")],
                })
                .map(|words| plain(&words.to_lowercase()))
                .collect(),
        }
    }
}

/// Leaves out what does not show: spacing, and the mark that asks for an emoji in colour.
fn plain(text: &str) -> String {
    text.chars().filter(|letter| !letter.is_whitespace() && *letter != '\u{fe0f}').collect()
}

/// The faces that a level offers, in families of look-alikes. A deal takes at most one of each family.
pub struct Deck {
    faces: Vec<Face>,
    families: Vec<Vec<u32>>,
    family_of: Vec<usize>,
}

impl Deck {
    pub fn new(faces: Vec<Face>) -> Self {
        // Union-find, in which a family's root is its first face.
        let mut parent: Vec<usize> = (0..faces.len()).collect();
        let root = |parent: &mut [usize], mut face: usize| {
            while parent[face] != face {
                parent[face] = parent[parent[face]];
                face = parent[face];
            }
            face
        };
        let mut first_with = HashMap::new();
        for (index, face) in faces.iter().enumerate() {
            for look in face.looks() {
                let earlier = *first_with.entry(look).or_insert(index);
                let (ours, theirs) = (root(&mut parent, index), root(&mut parent, earlier));
                parent[ours.max(theirs)] = ours.min(theirs);
            }
        }
        let (mut families, mut family_of) = (Vec::<Vec<u32>>::new(), Vec::new());
        for index in 0..faces.len() {
            let family = family_of.get(root(&mut parent, index)).copied().unwrap_or_else(|| {
                families.push(Vec::new());
                families.len() - 1
            });
            families[family].push(index as u32);
            family_of.push(family);
        }
        Self { faces, families, family_of }
    }

    /// The deck of a level that names no pictures.
    pub fn emoji(pairs: usize) -> Self {
        Self::new(EMOJI.split_whitespace().take(pairs.max(ANIMALS)).map(|name| Face::Picture(name.into())).collect())
    }

    pub fn face(&self, index: u32) -> Option<&Face> {
        self.faces.get(index as usize)
    }

    pub fn size(&self) -> usize {
        self.faces.len()
    }

    /// The most pairs that one deal can have.
    pub fn distinct(&self) -> usize {
        self.families.len()
    }

    pub fn has_questions(&self) -> bool {
        matches!(self.faces.last(), Some(Face::Question(_)))
    }

    /// Draws faces that cannot be taken for each other, and gives them in the deck's order.
    pub fn draw(&self, pairs: usize, rng: &mut Rng) -> Vec<u32> {
        let mut drawn = Vec::with_capacity(pairs);
        for (passed, family) in self.families.iter().enumerate() {
            if rng.below(self.families.len() - passed) < pairs - drawn.len() {
                drawn.extend(rng.pick(family));
            }
        }
        drawn
    }

    /// Replaces any of `drawn` that an edit has removed or made look like another.
    pub fn mend(&self, drawn: &mut [u32]) {
        let mut taken = vec![false; self.families.len()];
        let mut claim = |family: usize| !std::mem::replace(&mut taken[family], true);
        let unfit: Vec<_> = drawn
            .iter_mut()
            .filter(|face| !self.family_of.get(**face as usize).is_some_and(|family| claim(*family)))
            .collect();
        let spare = self.families.iter().zip(taken).filter(|(_, taken)| !taken);
        for (face, (family, _)) in unfit.into_iter().zip(spare) {
            *face = family[0];
        }
    }
}
