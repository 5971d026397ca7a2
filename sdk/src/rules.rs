use std::collections::BTreeMap;

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;

use crate::{
    Event, Refusal, Text,
    host::{
        Host,
        protocol::{Bind, Bound, Player},
    },
    scene::{Color, Picture},
};

/// The params, looks and traits that a placement sets, beside the keys that the game reads itself.
/// Give a placement's struct a `#[serde(flatten)]` field of this type.
pub type Overrides = serde_json::Map<String, Value>;

/// One use of a rule in a level, which can hear events.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Observer(pub(crate) u32);

/// A scripted rule as a level uses it, with the placement's overrides applied.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Rule {
    /// The name that scripts know it by.
    pub name: String,
    /// Its colour.
    pub color: Option<Color>,
    /// Its icon.
    pub icon: Option<Picture>,
    /// What it does, for a legend.
    pub help: Text,
    /// Its parameters.
    pub params: Overrides,
    /// Variables to show beside each player, each with its icon.
    pub show: BTreeMap<String, Picture>,
    /// The fields that its kind declares; see [`Rule::traits`].
    pub traits: Overrides,
}

impl Rule {
    /// The fields given to [`Manifest::kind`](crate::Manifest::kind), which the host has checked.
    ///
    /// # Errors
    /// If `T` is not that type.
    pub fn traits<T: DeserializeOwned>(&self) -> Result<T, Refusal> {
        serde_json::from_value(Value::Object(self.traits.clone())).map_err(|error| Refusal::new(error.to_string()))
    }
}

/// What the dispatcher needs of an observer on every delivery.
#[derive(Clone, Copy)]
pub(crate) struct Listener {
    /// The host's id for the rule with these params.
    pub code: u32,
    pub events: u32,
    /// Index into [`Roster::names`].
    pub name: u32,
    /// Where the game placed it; `None` for one of the level's `rules`.
    pub place: Option<u32>,
}

/// Every observer of a level.
#[derive(Default)]
pub(crate) struct Roster {
    pub listeners: Vec<Listener>,
    pub rules: Vec<Rule>,
    pub names: Vec<String>,
    /// The level's `rules` that hear each event, last first, as a stack wants them.
    pub by_event: [Vec<Observer>; Event::LIMIT],
    pub level_events: u32,
    pub any_events: u32,
}

/// Brings scripted rules into a level while its [`Board`](crate::Game::Board) is made.
pub struct Rules<'a> {
    pub(crate) host: &'a dyn Host,
    pub(crate) players: &'a [Player],
    pub(crate) roster: Roster,
}

impl Rules<'_> {
    /// Places the rule `name` of this `kind`. `place` tells it from other uses of the same rule
    /// after a reload. `field` is the path to the placement in the level, for errors.
    ///
    /// # Errors
    /// If there is no such rule, it is broken, or `overrides` do not fit it.
    pub fn place(
        &mut self,
        kind: &str,
        name: &str,
        overrides: &Overrides,
        place: u32,
        field: &[&str],
    ) -> Result<Observer, Refusal> {
        let field = field.iter().map(ToString::to_string).collect();
        let bind = Bind { kind: kind.to_owned(), name: name.to_owned(), overrides: overrides.clone(), field };
        let bound = self.host.bind(bind)?;
        Ok(self.roster.add(bound, Some(place)))
    }

    /// The rule behind an observer.
    pub fn rule(&self, observer: Observer) -> &Rule {
        &self.roster.rules[observer.0 as usize]
    }

    /// Whether an observer has a handler for this event.
    pub fn hears(&self, observer: Observer, event: Event) -> bool {
        self.roster.hears(observer, event)
    }

    /// Whether any of the level's `rules`, or of those placed so far, has a handler for this event.
    pub fn is_observed(&self, event: Event) -> bool {
        self.roster.any_events & event.bit() != 0
    }

    /// How many are playing.
    pub fn players(&self) -> usize {
        self.players.len()
    }
}

impl Roster {
    pub(crate) fn add(&mut self, bound: Bound, place: Option<u32>) -> Observer {
        let observer = Observer(self.listeners.len() as u32);
        let heard = bound.events.iter().map(|id| usize::from(*id)).filter(|id| *id < Event::LIMIT);
        let events = heard.clone().fold(0, |mask, id| mask | 1 << id);
        self.any_events |= events;
        if place.is_none() {
            self.level_events |= events;
            for id in heard {
                self.by_event[id].insert(0, observer);
            }
        }
        let name = self.names.iter().position(|name| *name == bound.rule.name).unwrap_or(self.names.len());
        if name == self.names.len() {
            self.names.push(bound.rule.name.clone());
        }
        self.listeners.push(Listener { code: bound.id, events, name: name as u32, place });
        self.rules.push(bound.rule);
        observer
    }

    #[inline]
    pub(crate) fn hears(&self, observer: Observer, event: Event) -> bool {
        self.listeners[observer.0 as usize].events & event.bit() != 0
    }

    /// The observer that takes over from one of an earlier version of the level.
    pub(crate) fn successor(&self, name: &str, place: Option<u32>) -> Option<Observer> {
        let same_name = || (0..self.rules.len()).filter(|index| self.rules[*index].name == name);
        let index = same_name().find(|index| self.listeners[*index].place == place).or_else(|| same_name().next())?;
        Some(Observer(index as u32))
    }
}
