//! The words of column names and question types in English, Spanish, Turkish and Chinese, written
//! as [`text::folded`] leaves them.

use std::{cmp::Reverse, sync::LazyLock};

use crate::questions::text;

const MAX_NAME_BYTES: usize = 200;
const MAX_JOINED_WORDS: usize = 5;

#[derive(Clone, Copy, PartialEq)]
pub enum HeaderWord {
    Question,
    Answer,
    Option,
    Right,
    Wrong,
    Type,
    Tolerance,
    /// Speaks of a place in a list, as in "correct letter" or "question number".
    Position,
    /// Makes a column one that is not played, as in "answer explanation".
    Aside,
    Text,
    Filler,
    /// The 2 of "option 2" or the B of "option B".
    Label(usize),
}

const WORDS: [(HeaderWord, &str); 11] = [
    (
        HeaderWord::Question,
        "question questions q prompt stem statement term front pregunta preguntas enunciado cuestion termino \
         soru sorular sorusu terim 題目 問題 題幹 試題 题目 问题",
    ),
    (
        HeaderWord::Answer,
        "answer answers ans response definition back respuesta respuestas resp definicion \
         cevap cevabi cevaplar yanit yaniti yanitlar tanim 答案 回答",
    ),
    (
        HeaderWord::Option,
        "option options opt choice choices alternative alternatives opcion opciones alternativa alternativas inciso \
         secenek secenegi secenekler sik sikki siklar 選項 選擇 选项",
    ),
    (
        HeaderWord::Right,
        "correct right key solution accepted correcta correcto correctas solucion clave dogru anahtar anahtari cozum \
         正確 正解 解答 標準 正确",
    ),
    (
        HeaderWord::Wrong,
        "wrong incorrect false distractor distractors distracter decoy foil incorrecta incorrecto incorrectas falsa \
         falsas erronea erroneas distractores yanlis hatali celdirici celdiriciler 錯誤 不正確 誘答 干擾 错误",
    ),
    (HeaderWord::Type, "type kind tipo tur turu tip tipi 題型 類型"),
    (HeaderWord::Tolerance, "tolerance margin tolerancia margen tolerans 誤差 容差 容許誤差"),
    (
        HeaderWord::Position,
        "# number no num nr id index position letter numero indice posicion letra numara numarasi sira harf harfi \
         編號 題號 序號 代號",
    ),
    (
        HeaderWord::Aside,
        "time limit seconds image link points score category topic difficulty explanation feedback hint notes note \
         tiempo imagen puntos categoria tema dificultad explicacion pista notas sure resim puan kategori konu zorluk \
         aciklama 時間 圖片 分數 類別 難度 解析 說明 備註",
    ),
    (HeaderWord::Text, "text texto metin metni 內容 文字"),
    (HeaderWord::Filler, "the of your possible optional required de la del opcional koku 的"),
];

/// Longest first.
static SPELLINGS: LazyLock<Vec<(HeaderWord, &str)>> = LazyLock::new(|| {
    let mut all: Vec<_> = WORDS.iter().flat_map(|(word, spellings)| spellings.split(' ').map(|s| (*word, s))).collect();
    all.sort_by_key(|(_, spelling)| Reverse(spelling.len()));
    all
});

/// The words of a column's name, if it is made of nothing but known ones. Remarks in brackets or
/// after a dash are left out.
pub fn words(name: &str) -> Option<Vec<HeaderWord>> {
    let name = text::folded(&name[..name.floor_char_boundary(MAX_NAME_BYTES)]).replace("(s)", "");
    let name = name.trim_start_matches(['(', '[']);
    let head = name.split(['(', '[', '–', '—']).next()?.split(" - ").next()?;
    let mut words = segmented(head).filter(|words| !words.is_empty())?;
    // "Option (B)" and "Answer - 2" still have their labels, and "Answer (wrong)" its meaning.
    let remark = segmented(&name[head.len()..]).unwrap_or_default();
    words.extend(
        remark.into_iter().filter(|word| matches!(word, HeaderWord::Label(_) | HeaderWord::Right | HeaderWord::Wrong)),
    );
    Some(words)
}

/// How the right option is named.
#[derive(Clone, Copy, PartialEq)]
pub enum Naming {
    Position,
    Text,
}

/// The naming that a column's name states, remarks included.
pub fn naming(name: &str) -> Option<Naming> {
    // In a remark, "no" is more likely Spanish than short for "number".
    let words = mentions(&name.replace(" no ", " "));
    match (words.contains(&HeaderWord::Position), words.contains(&HeaderWord::Text)) {
        (true, false) => Some(Naming::Position),
        (false, true) => Some(Naming::Text),
        _ => None,
    }
}

/// The known words among others, as in "write the question here".
pub fn mentions(name: &str) -> Vec<HeaderWord> {
    let name = text::folded(&name[..name.floor_char_boundary(MAX_NAME_BYTES)]);
    name.split(is_gap).filter_map(unjoined).flatten().collect()
}

fn is_gap(c: char) -> bool {
    !c.is_alphanumeric() && c != '#'
}

fn segmented(name: &str) -> Option<Vec<HeaderWord>> {
    let words = name.split(is_gap).map(unjoined).collect::<Option<Vec<_>>>()?.concat();
    (labels(&words) < 2).then_some(words)
}

/// Splits `wronganswer1`, or a Chinese name, into known words, trying the longest first.
fn unjoined(run: &str) -> Option<Vec<HeaderWord>> {
    fn extend(words: &mut Vec<HeaderWord>, rest: &str) -> bool {
        if rest.is_empty() || words.len() == MAX_JOINED_WORDS {
            return rest.is_empty();
        }
        let known = SPELLINGS.iter().filter(|(_, spelling)| rest.starts_with(spelling));
        let label = if labels(words) == 0 { label(rest) } else { None };
        for (word, length) in known.map(|(word, spelling)| (*word, spelling.len())).chain(label) {
            words.push(word);
            if extend(words, &rest[length..]) {
                return true;
            }
            words.pop();
        }
        false
    }
    let mut words = Vec::new();
    extend(&mut words, run).then_some(words)
}

fn labels(words: &[HeaderWord]) -> usize {
    words.iter().filter(|word| matches!(word, HeaderWord::Label(_))).count()
}

fn label(text: &str) -> Option<(HeaderWord, usize)> {
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    if (1..=2).contains(&digits) {
        return Some((HeaderWord::Label(text[..digits].parse().ok()?), digits));
    }
    let first = text.chars().next()?;
    let place =
        ["abcdefghij", "一二三四五六", "甲乙丙丁戊"].iter().find_map(|row| row.chars().position(|c| c == first))?;
    Some((HeaderWord::Label(place + 1), first.len_utf8()))
}

/// What a type column says of its row.
#[derive(Clone, Copy, PartialEq)]
pub enum Type {
    Unstated,
    TrueFalse,
    Typed,
    Number,
    /// With the name of the kind.
    Unplayable(&'static str),
}

const TYPES: [(Type, &str); 7] = [
    (Type::Unplayable("an open-ended (essay)"), "open essay draw abierta ensayo acik 申論 開放"),
    (Type::Unplayable("a poll"), "poll survey encuesta anket 投票 問卷"),
    (Type::Unplayable("a matching"), "match empareja relaciona eslestir 配對 配合"),
    (Type::Unplayable("an ordering"), "order reorder ordena sirala 排序"),
    (Type::TrueFalse, "true tf boolean verdadero vf dogru 是非"),
    (Type::Number, "numer number sayi 數字 數值"),
    (Type::Typed, "fill blank short text type corta rellena completa bosluk kisa 填 簡答"),
];

impl Type {
    pub fn of(cell: &str) -> Self {
        if cell.is_empty() {
            return Self::Unstated;
        }
        let cell = text::folded(cell).replace('/', "");
        let says = |stem: &str| cell.split(|c: char| !c.is_alphanumeric()).any(|word| word.starts_with(stem));
        TYPES.iter().find(|(_, stems)| stems.split(' ').any(says)).map_or(Self::Unstated, |(kind, _)| *kind)
    }
}

/// Whether a cell holds a remark such as "(required)", as a template's help text does.
pub fn is_help(cell: &str) -> bool {
    let remarks = "required optional default obligatorio requerido opcional zorunlu gerekli istege 必填 選填 可選";
    text::folded(cell).split('(').skip(1).any(|remark| remarks.split(' ').any(|word| remark.starts_with(word)))
}
