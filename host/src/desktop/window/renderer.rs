//! Hands textures and triangles to macroquad.

use std::{cell::OnceCell, collections::HashMap};

use glam::{Mat4, Vec2, Vec4};
use macroquad::{
    camera::{Camera, set_camera},
    color::WHITE,
    material::{Material, MaterialParams, gl_use_default_material, gl_use_material, load_material},
    miniquad::{BlendFactor, BlendState, BlendValue, Equation, PipelineParams, ShaderSource},
    models::{self, draw_mesh},
    texture::{
        DrawTextureParams, FilterMode, Image, RenderPass, RenderTarget, Texture2D, draw_texture_ex, render_target,
    },
};

use ludoteca_ui::painter::{Atlas, AtlasPage, Mesh, Region, Surface, Upload, Vertex};

/// A frame that changes more of the window than this is drawn straight onto it.
const MOSTLY: f32 = 0.6;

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

/// Its `uv` is zero. Taking the same inputs as the next spares a software renderer from compiling for both.
const PLAIN: &str = "#version 100
varying highp vec2 uv;
varying highp vec4 paint;
void main() { gl_FragColor = paint + uv.xxxx; }";

const TEXTURED: &str = "#version 100
varying highp vec2 uv;
varying highp vec4 paint;
uniform highp sampler2D Texture;
void main() { gl_FragColor = paint * texture2D(Texture, uv); }";

const COPY: &str = "#version 100
varying highp vec2 uv;
uniform highp sampler2D Texture;
void main() { gl_FragColor = texture2D(Texture, uv); }";

pub struct Renderer {
    plain: Option<Material>,
    textured: Option<Material>,
    copying: OnceCell<Option<Material>>,
    textures: HashMap<AtlasPage, Texture2D>,
    /// A copy of the window, since macroquad clears the real one for every frame.
    copy: Option<RenderTarget>,
    copy_is_stale: bool,
    /// The part of the mesh that reaches into what changed.
    patch: Mesh,
}

impl Renderer {
    /// The window must be open.
    pub fn new() -> Self {
        let over =
            BlendState::new(Equation::Add, BlendFactor::One, BlendFactor::OneMinusValue(BlendValue::SourceAlpha));
        Self {
            plain: material(PLAIN, Some(over)),
            copying: OnceCell::new(),
            textured: material(TEXTURED, Some(over)),
            textures: HashMap::new(),
            copy: None,
            copy_is_stale: false,
            patch: Mesh::default(),
        }
    }

    pub fn upload(&mut self, atlas: &mut Atlas) {
        let side = atlas.side() as u16;
        self.textures.retain(|&page, texture| {
            atlas.holds(page) && (page != AtlasPage::Shared || texture.width() as u16 == side)
        });
        for Upload { page, at, pixels } in atlas.uploads.drain(..) {
            let width = pixels.width() as u16;
            let height = pixels.height() as u16;
            if page == AtlasPage::Shared {
                let blank = || Texture2D::from_rgba8(side, side, &vec![0; usize::from(side).pow(2) * 4]);
                let image = Image { bytes: pixels.into_raw(), width, height };
                let texture = self.textures.entry(page).or_insert_with(blank);
                texture.update_part(&image, at.x as i32, at.y as i32, width.into(), height.into());
            } else {
                self.textures.insert(page, Texture2D::from_rgba8(width, height, &pixels));
            }
        }
    }

    /// `changed` is where `mesh` differs from the last one shown.
    pub fn show(&mut self, mesh: &Mesh, size: Vec2, changed: Region) {
        let whole = Region::whole(size);
        if changed.within(whole).area() > whole.area() * MOSTLY {
            self.copy_is_stale = true;
            return self.draw(mesh, &View { region: whole, height: size.y, target: None });
        }
        let copy = match self.copy.take() {
            Some(copy) if copy.texture.size() == size => copy,
            _ => {
                self.copy_is_stale = true;
                let copy = render_target(size.x as u32, size.y as u32);
                copy.texture.set_filter(FilterMode::Nearest);
                copy
            }
        };
        let region = if self.copy_is_stale { whole } else { changed.within(whole) };
        self.copy_is_stale = false;
        let view = View { region, height: size.y, target: Some(copy.render_pass.clone()) };
        if region == whole {
            self.draw(mesh, &view);
        } else if region.area() > 0.0 {
            self.patch.copy_within(mesh, region);
            self.draw(&self.patch, &view);
        }
        set_camera(&View { region: whole, height: size.y, target: None });
        if let Some(copying) = self.copying.get_or_init(|| material(COPY, None)) {
            gl_use_material(copying);
        }
        draw_texture_ex(&copy.texture, 0.0, 0.0, WHITE, DrawTextureParams { flip_y: true, ..Default::default() });
        gl_use_default_material();
        self.copy = Some(copy);
    }

    fn draw(&self, mesh: &Mesh, view: &View) {
        let mut triangles = models::Mesh { vertices: Vec::new(), indices: Vec::new(), texture: None };
        let mut in_view = Region::NOTHING;
        for batch in mesh.batches() {
            let region = view.region.within(batch.clip);
            if region.area() == 0.0 {
                continue;
            }
            if region != in_view {
                set_camera(&View { region, height: view.height, target: view.target.clone() });
                in_view = region;
            }
            let (material, texture) = match batch.surface {
                Surface::Plain => (&self.plain, None),
                Surface::Textured(page) => (&self.textured, self.textures.get(&page)),
            };
            // macroquad's own shader differs only in darkening translucent colours.
            match material {
                Some(material) => gl_use_material(material),
                None => gl_use_default_material(),
            }
            triangles.vertices.clear();
            triangles.vertices.extend(batch.triangles.vertices.iter().map(macroquad_vertex));
            triangles.indices.clone_from(&batch.triangles.indices);
            triangles.texture = texture.map(Texture2D::weak_clone);
            draw_mesh(&triangles);
        }
        gl_use_default_material();
    }
}

fn macroquad_vertex(vertex: &Vertex) -> models::Vertex {
    models::Vertex { position: vertex.position.extend(0.0), uv: vertex.uv, color: vertex.color, normal: Vec4::ZERO }
}

fn material(fragment: &str, color_blend: Option<BlendState>) -> Option<Material> {
    let pipeline_params = PipelineParams { color_blend, ..PipelineParams::default() };
    load_material(
        ShaderSource::Glsl { vertex: VERTEX, fragment },
        MaterialParams { pipeline_params, ..Default::default() },
    )
    .ok()
}

/// A region of the window or of its copy, in physical pixels.
struct View {
    region: Region,
    height: f32,
    target: Option<RenderPass>,
}

impl Camera for View {
    fn matrix(&self) -> Mat4 {
        let Region { low, high } = self.region;
        Mat4::orthographic_rh_gl(low.x, high.x, high.y, low.y, -1.0, 1.0)
    }

    fn depth_enabled(&self) -> bool {
        false
    }

    fn render_pass(&self) -> Option<RenderPass> {
        self.target.clone()
    }

    fn viewport(&self) -> Option<(i32, i32, i32, i32)> {
        let Region { low, high } = self.region;
        // OpenGL counts from the bottom.
        Some((low.x as i32, (self.height - high.y) as i32, (high.x - low.x) as i32, (high.y - low.y) as i32))
    }
}
