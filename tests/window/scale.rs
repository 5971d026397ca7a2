//! The display's scale. This also needs xrdb.

use crate::{desk::Desk, support::assert_mentions};

#[test]
fn the_window_opens_at_its_size_in_points_but_within_the_screen() {
    let mut desk = Desk::new();
    for (dpi, points, pixels) in
        [("192", "400x250", "800x500"), ("192", "800x280", "900x560"), ("0", "400x250", "400x250")]
    {
        desk.shell(&format!("echo 'Xft.dpi: {dpi}' | xrdb -nocpp -load"));
        desk.launch_at_size("play jugs", points);
        assert_mentions(&desk.shell("xdotool search --onlyvisible --name Ludoteca getwindowgeometry"), &[pixels]);
    }
}
