//! Hands the painter's textures and triangles to the page's WebGL.

use glam::Vec2;
use ludoteca_ui::painter::{AtlasPage, Painter, Region, Surface, Upload};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// `Renderer` in `runtime/renderer.ts`.
    pub type Renderer;

    /// An empty texture takes the place of any of this number that has another size.
    #[wasm_bindgen(method, js_name = makeTexture)]
    fn make_texture(this: &Renderer, texture: u32, width: u32, height: u32);

    #[wasm_bindgen(method)]
    fn upload(this: &Renderer, texture: u32, x: u32, y: u32, width: u32, height: u32, pixels: &[u8]);

    #[wasm_bindgen(method)]
    fn textures(this: &Renderer) -> Vec<u32>;

    #[wasm_bindgen(method, js_name = deleteTexture)]
    fn delete_texture(this: &Renderer, texture: u32);

    /// `clip` is left, top, right and bottom.
    #[wasm_bindgen(method)]
    fn draw(this: &Renderer, texture: u32, vertices: &[u8], indices: &[u16], clip: &[f32]);
}

/// The shared page has a white corner, which is what plain shapes are drawn with.
const SHARED: u32 = 0;

fn number_of(page: AtlasPage) -> u32 {
    match page {
        AtlasPage::Shared => SHARED,
        AtlasPage::Own(number) => number as u32,
    }
}

pub fn draw(painter: &mut Painter, size: Vec2, renderer: &Renderer) {
    let atlas = painter.atlas();
    for texture in renderer.textures() {
        if texture != SHARED && !atlas.holds(AtlasPage::Own(texture.into())) {
            renderer.delete_texture(texture);
        }
    }
    renderer.make_texture(SHARED, atlas.side(), atlas.side());
    for Upload { page, at, pixels } in atlas.uploads.drain(..) {
        if page != AtlasPage::Shared {
            renderer.make_texture(number_of(page), pixels.width(), pixels.height());
        }
        renderer.upload(number_of(page), at.x, at.y, pixels.width(), pixels.height(), &pixels);
    }
    let mut vertices = Vec::new();
    for batch in painter.mesh().batches() {
        let clip = batch.clip.within(Region::whole(size));
        if clip.area() == 0.0 {
            continue;
        }
        vertices.clear();
        for vertex in &batch.triangles.vertices {
            for number in [vertex.position.x, vertex.position.y, vertex.uv.x, vertex.uv.y] {
                vertices.extend_from_slice(&number.to_le_bytes());
            }
            vertices.extend_from_slice(&vertex.color);
        }
        let texture = match batch.surface {
            Surface::Plain => SHARED,
            Surface::Textured(page) => number_of(page),
        };
        renderer.draw(
            texture,
            &vertices,
            &batch.triangles.indices,
            &[clip.low.x, clip.low.y, clip.high.x, clip.high.y],
        );
    }
}
