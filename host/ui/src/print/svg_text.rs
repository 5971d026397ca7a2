//! Text in SVG: real characters, in the lines and fonts that the window would use.

use ludoteca_sdk::scene::Align;

use ludoteca_engine::assets::{
    FontId, Form, Glyph, Line, Typeset, family_name, is_lone_accent, without_direction_marks,
};

/// Fit for both content and attributes. XML has no way at all to write most control characters.
pub fn escape(text: &str) -> String {
    let spaced = text.replace(['\n', '\t'], " ");
    let allowed = spaced.replace(|letter: char| letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}'), "");
    html_escape::encode_double_quoted_attribute(&allowed).into_owned()
}

/// All but the emoji. Each run is anchored as the text is aligned, so that it stays in place in a viewer's own font.
pub fn letters(text: &str, typeset: &Typeset, bold: bool, align: Align, ink: &str) -> String {
    let mut spans = String::new();
    for line in &typeset.lines {
        let alone = |glyph: &Glyph| is_lone_accent(&line.text[glyph.source.clone()]);
        let joins =
            |a: &Glyph, b: &Glyph| (font(a), a.right_to_left) == (font(b), b.right_to_left) && !alone(a) && !alone(b);
        for run in line.glyphs.chunk_by(joins) {
            let align = if alone(&run[0]) { Align::Left } else { align };
            spans += &span(line, run, align).unwrap_or_default();
        }
        if line.space_follows {
            spans += r#"<tspan x="0"> </tspan>"#;
        }
    }
    format!(
        r#"<text aria-label="{}" font-size="{}" font-weight="{}" {ink} xml:space="preserve">{spans}</text>"#,
        escape(text),
        typeset.font_size,
        if bold { "bold" } else { "normal" },
    )
}

fn font(glyph: &Glyph) -> Option<FontId> {
    match glyph.form {
        Form::Letter { font, .. } => Some(font),
        Form::Emoji(_) => None,
    }
}

fn span(line: &Line, run: &[Glyph], align: Align) -> Option<String> {
    let (anchor, share) = match align {
        Align::Left => ("start", 0.0),
        Align::Center => ("middle", 0.5),
        Align::Right => ("end", 1.0),
    };
    let family = family_name(font(&run[0])?)?.replace(['\'', '\\'], "");
    let source = run.iter().map(|glyph| glyph.source.start).min()?..run.iter().map(|glyph| glyph.source.end).max()?;
    let left = run.iter().map(|glyph| glyph.at.x).reduce(f32::min)?;
    let x = left + run.iter().map(|glyph| glyph.advance).sum::<f32>() * share;
    let y = line.baseline;
    let family = escape(&family);
    let words = escape(&without_direction_marks(&line.text[source]));
    Some(format!(
        r#"<tspan x="{x}" y="{y}" text-anchor="{anchor}" font-family="'{family}', sans-serif">{words}</tspan>"#
    ))
}
