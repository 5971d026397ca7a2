//! Hands textures and triangles to macroquad.

use std::collections::HashMap;

use glam::{Mat4, Vec2};
use macroquad::{
    camera::{Camera, set_camera},
    material::{Material, MaterialParams, gl_use_default_material, gl_use_material, load_material},
    miniquad::{BlendFactor, BlendState, BlendValue, Equation, PipelineParams, ShaderSource},
    models::draw_mesh,
    texture::{Image, RenderPass, Texture2D},
};

use super::{
    atlas::{Atlas, Page, Upload},
    mesh::{Mesh, Surface},
};

const VERTEX: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
uniform mat4 Projection;
varying highp vec2 uv;
varying highp vec4 paint;
void main() {
    gl_Position = Projection * vec4(position, 1);
    uv = texcoord;
    paint = color0 / 255.0;
}";

const PLAIN: &str = "#version 100
varying highp vec4 paint;
void main() { gl_FragColor = paint; }";

const TEXTURED: &str = "#version 100
varying highp vec2 uv;
varying highp vec4 paint;
uniform highp sampler2D Texture;
void main() { gl_FragColor = paint * texture2D(Texture, uv); }";

pub struct Screen {
    plain: Option<Material>,
    textured: Option<Material>,
    textures: HashMap<Page, Texture2D>,
}

impl Screen {
    pub fn new() -> Self {
        Self { plain: material(PLAIN), textured: material(TEXTURED), textures: HashMap::new() }
    }

    pub fn upload(&mut self, atlas: &mut Atlas) {
        let side = atlas.side() as u16;
        self.textures
            .retain(|&page, texture| atlas.holds(page) && (page != Page::Shared || texture.width() as u16 == side));
        for Upload { page, at, pixels } in atlas.uploads.drain(..) {
            let (width, height) = (pixels.width() as u16, pixels.height() as u16);
            if page == Page::Shared {
                let blank = || Texture2D::from_rgba8(side, side, &vec![0; usize::from(side).pow(2) * 4]);
                let image = Image { bytes: pixels.into_raw(), width, height };
                let texture = self.textures.entry(page).or_insert_with(blank);
                texture.update_part(&image, at.x as i32, at.y as i32, width.into(), height.into());
            } else {
                self.textures.insert(page, Texture2D::from_rgba8(width, height, &pixels));
            }
        }
    }

    pub fn show(&self, mesh: &mut Mesh, size: Vec2) {
        set_camera(&PhysicalPixels(size));
        for batch in mesh.batches_mut() {
            let (material, texture) = match batch.surface {
                Surface::Plain => (&self.plain, None),
                Surface::Textured(page) => (&self.textured, self.textures.get(&page)),
            };
            // macroquad's own shader differs only in darkening translucent colours.
            material.as_ref().map_or_else(gl_use_default_material, gl_use_material);
            batch.triangles.texture = texture.map(Texture2D::weak_clone);
            draw_mesh(&batch.triangles);
        }
        gl_use_default_material();
    }
}

fn material(fragment: &str) -> Option<Material> {
    let over = BlendState::new(Equation::Add, BlendFactor::One, BlendFactor::OneMinusValue(BlendValue::SourceAlpha));
    let pipeline_params = PipelineParams { color_blend: Some(over), ..PipelineParams::default() };
    load_material(
        ShaderSource::Glsl { vertex: VERTEX, fragment },
        MaterialParams { pipeline_params, ..Default::default() },
    )
    .ok()
}

struct PhysicalPixels(Vec2);

impl Camera for PhysicalPixels {
    fn matrix(&self) -> Mat4 {
        Mat4::orthographic_rh_gl(0.0, self.0.x, self.0.y, 0.0, -1.0, 1.0)
    }

    fn depth_enabled(&self) -> bool {
        false
    }

    fn render_pass(&self) -> Option<RenderPass> {
        None
    }

    fn viewport(&self) -> Option<(i32, i32, i32, i32)> {
        None
    }
}
