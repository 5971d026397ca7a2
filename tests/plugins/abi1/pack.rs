//! Just enough MessagePack, so that the plugin shares no code with the SDK.

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Nil,
    Flag(bool),
    Whole(i64),
    Real(f64),
    Text(String),
    List(Vec<Value>),
    Map(Vec<(String, Value)>),
}

/// A value written like JSON, with Rust expressions in round brackets.
macro_rules! value {
    (null) => { Value::Nil };
    ([$($item:tt),* $(,)?]) => { Value::List(vec![$(value!($item)),*]) };
    ({$($key:literal: $item:tt),* $(,)?}) => { Value::Map(vec![$(($key.to_owned(), value!($item))),*]) };
    ($other:expr) => { Value::from($other) };
}

macro_rules! conversions {
    ($($source:ty => $variant:ident),*) => {$(
        impl From<$source> for Value {
            fn from(source: $source) -> Self {
                Self::$variant(source.into())
            }
        }
    )*};
}
conversions!(bool => Flag, i64 => Whole, f64 => Real, &str => Text, String => Text, Vec<Value> => List);

/// The readers panic on anything that version 1 does not promise.
impl std::ops::Index<&str> for Value {
    type Output = Self;

    fn index(&self, key: &str) -> &Self {
        let Self::Map(entries) = self else { panic!("{self:?} is no map") };
        &entries.iter().find(|(name, _)| name == key).unwrap_or_else(|| panic!("{self:?} has no `{key}`")).1
    }
}

impl Value {
    pub fn flag(&self) -> bool {
        if let Self::Flag(flag) = self { *flag } else { panic!("{self:?} is no flag") }
    }

    pub fn whole(&self) -> i64 {
        if let Self::Whole(number) = self { *number } else { panic!("{self:?} is no whole number") }
    }

    pub fn real(&self) -> f64 {
        if let Self::Real(number) = self { *number } else { panic!("{self:?} is no float") }
    }

    pub fn text(&self) -> &str {
        if let Self::Text(text) = self { text } else { panic!("{self:?} is no text") }
    }

    pub fn list(&self) -> &[Self] {
        if let Self::List(items) = self { items } else { panic!("{self:?} is no list") }
    }

    pub fn encode(&self) -> Vec<u8> {
        let sized = |tag: u8, size: usize, body: Vec<u8>| [&[tag], &(size as u32).to_be_bytes()[..], &body].concat();
        match self {
            Self::Nil => vec![0xc0],
            Self::Flag(flag) => vec![0xc2 + u8::from(*flag)],
            Self::Whole(number) => [&[0xd3], &number.to_be_bytes()[..]].concat(),
            Self::Real(number) => [&[0xcb], &number.to_be_bytes()[..]].concat(),
            Self::Text(text) => sized(0xdb, text.len(), text.as_bytes().to_vec()),
            Self::List(items) => sized(0xdd, items.len(), items.iter().flat_map(Self::encode).collect()),
            Self::Map(entries) => {
                let pairs = entries.iter().flat_map(|(key, item)| [Self::Text(key.clone()).encode(), item.encode()]);
                sized(0xdf, entries.len(), pairs.flatten().collect())
            }
        }
    }

    pub fn decode(bytes: &mut &[u8]) -> Self {
        fn number(bytes: &mut &[u8], width: usize) -> u64 {
            bytes.split_off(..width).unwrap().iter().fold(0, |sum, byte| sum << 8 | u64::from(*byte))
        }
        let tag = number(bytes, 1);
        let size = match tag {
            0x80..=0x9f => tag & 0xf,
            0xa0..=0xbf => tag & 0x1f,
            0xd9..=0xdb => number(bytes, 1 << (tag - 0xd9)),
            0xdc..=0xdf => number(bytes, 2 << (tag & 1)),
            _ => 0,
        } as usize;
        match tag {
            0x00..=0x7f | 0xe0..=0xff => Self::Whole((tag as i8).into()),
            0xc0 => Self::Nil,
            0xc2 | 0xc3 => Self::Flag(tag == 0xc3),
            0xca => Self::Real(f32::from_bits(number(bytes, 4) as u32).into()),
            0xcb => Self::Real(f64::from_bits(number(bytes, 8))),
            0xcc..=0xcf => Self::Whole(number(bytes, 1 << (tag - 0xcc)) as i64),
            0xd0..=0xd3 => {
                let width = 1 << (tag - 0xd0);
                Self::Whole((number(bytes, width) as i64) << (64 - 8 * width) >> (64 - 8 * width))
            }
            0xa0..=0xbf | 0xd9..=0xdb => Self::from(str::from_utf8(bytes.split_off(..size).unwrap()).unwrap()),
            0x90..=0x9f | 0xdc | 0xdd => Self::List((0..size).map(|_| Self::decode(bytes)).collect()),
            0x80..=0x8f | 0xde | 0xdf => {
                Self::Map((0..size).map(|_| (Self::decode(bytes).text().to_owned(), Self::decode(bytes))).collect())
            }
            _ => panic!("version 1 has no value of type {tag:#x}"),
        }
    }
}
