//! Pictures that are decoded in the background.

use std::sync::Arc;

use ludoteca_engine::assets::PictureSource;
use ludoteca_sdk::scene::Picture;
use ludoteca_ui::{front_end::Input, painter::Painter};

use crate::screen::in_memory;

#[test]
fn progress_reaches_its_total_and_a_broken_picture_is_named_once() {
    let platform = in_memory(&[]);
    let mut painter = Painter::new(platform.clone(), Arc::new(|| ()));
    let source: PictureSource = Arc::new(|picture| {
        let svg = br#"<svg xmlns="http://www.w3.org/2000/svg" width="20" height="10"/>"#;
        Ok(if picture.0.contains("good") { svg[..].into() } else { b"junk"[..].into() })
    });
    painter.preload(&["/a/good.svg?1", "/a/bad.png?2", "/a/good.svg?1"].map(Picture::from), &source);
    let mut news = painter.news();
    while platform.run_jobs() {
        news.extend(painter.news());
    }
    let [Input::Loading { done: 0, total: 2 }, Input::Loading { done: 1, total: 2 }, Input::Trouble(why), last] =
        &news[..]
    else {
        panic!("{news:?}");
    };
    assert!(why.in_language("en").starts_with("bad.png: "));
    assert_eq!(*last, Input::Loading { done: 2, total: 2 });
    assert_eq!(painter.news(), []);
}
