/// Splits at `;` and line ends, except within double quotes that open a word.
pub fn split_moves(text: &str) -> Vec<&str> {
    let mut moves = Vec::new();
    for line in text.trim_start_matches('\u{feff}').lines() {
        let (mut start, mut quoted_until) = (0, 0);
        for (index, c) in line.char_indices() {
            if index < quoted_until {
                continue;
            }
            if c == '"' && line[..index].ends_with(char::is_whitespace) {
                quoted_until = closing_quote(&line[index + 1..]).map_or(0, |end| index + end + 2);
            } else if c == ';' {
                moves.push(line[start..index].trim());
                start = index + 1;
            }
        }
        moves.push(line[start..].trim());
    }
    moves.retain(|play| !play.is_empty());
    moves
}

fn closing_quote(text: &str) -> Option<usize> {
    let mut escaped = false;
    text.find(|c| {
        let closes = c == '"' && !escaped;
        escaped = c == '\\' && !escaped;
        closes
    })
}

#[cfg(test)]
mod tests {
    use super::split_moves;

    #[test]
    fn quotes_keep_a_semicolon_in_its_move() {
        assert_eq!(
            split_moves("a; say \"x;\\\"; y\" ;;b\r\nsay 5\"; say \"open; c"),
            ["a", "say \"x;\\\"; y\"", "b", "say 5\"", "say \"open", "c"]
        );
    }
}
