//! Lays out a tree of elements with taffy, and draws each in its place.

use glam::Vec2;
use ludoteca_engine::assets::Translator;
use ludoteca_sdk::scene::Shape;
use taffy::{AvailableSpace, NodeId, Size, TaffyResult, TaffyTree, style_helpers::length};

use super::{
    Area, Canvas, Element, Target,
    element::{Content, Words},
    measure::{LINE_HEIGHT, line_count, text_width},
    target::Role,
};

/// Words as they are measured: in the player's language.
struct Leaf {
    text: String,
    size: f32,
    bold: bool,
    most_lines: usize,
}

type Tree = TaffyTree<Leaf>;

impl Leaf {
    fn measure(&self, known: Size<Option<f32>>, room: Size<AvailableSpace>) -> Size<f32> {
        // A little more than the words take, or rounding could wrap them.
        let natural = text_width(&self.text, self.size, self.bold) + 1.0;
        let width = known.width.unwrap_or(match room.width {
            AvailableSpace::Definite(room) => natural.min(room),
            AvailableSpace::MinContent | AvailableSpace::MaxContent => natural,
        });
        let lines = match self.most_lines {
            1 => 1,
            most => line_count(&self.text, self.size, self.bold, width).min(most),
        };
        Size { width, height: known.height.unwrap_or(lines as f32 * LINE_HEIGHT * self.size) }
    }
}

fn add_to_tree<M>(tree: &mut Tree, element: &mut Element<M>, translator: &Translator) -> TaffyResult<NodeId> {
    let style = std::mem::take(&mut element.style);
    if let Content::Words(Words { text, size, bold, most_lines, .. }) = &mut element.content {
        let leaf = Leaf { text: translator.text(text), size: *size, bold: *bold, most_lines: *most_lines };
        *text = leaf.text.as_str().into();
        return tree.new_leaf_with_context(style, leaf);
    }
    let mut children = Vec::new();
    for child in &mut element.children {
        children.push(add_to_tree(tree, child, translator)?);
    }
    tree.new_with_children(style, &children)
}

/// The words in `elements` and their children, once they have been translated.
fn words_in<M>(elements: &[Element<M>], found: &mut Vec<String>) {
    for element in elements {
        if let Content::Words(words) = &element.content {
            found.push(words.text.in_language("").to_owned());
        }
        words_in(&element.children, found);
    }
}

impl<M: Clone + PartialEq> Canvas<'_, M> {
    /// Draws `root` so that it fills `area`.
    pub fn lay_out(&mut self, root: Element<M>, area: Area) {
        // Taffy fails only on a node that is not in its tree.
        self.try_lay_out(root, area).ok();
    }

    fn try_lay_out(&mut self, mut root: Element<M>, area: Area) -> TaffyResult<()> {
        root.style.size = Size { width: length(area.size.x), height: length(area.size.y) };
        let mut tree = Tree::new();
        tree.disable_rounding();
        let id = add_to_tree(&mut tree, &mut root, self.translator)?;
        tree.compute_layout_with_measure(id, Size::max_content(), |inputs, _, leaf, style| {
            let measure = |known, room| leaf.as_ref().map_or(Size::ZERO, |leaf| leaf.measure(known, room));
            taffy::compute_leaf_layout(inputs, style, |_, _| 0.0, measure)
        })?;
        self.draw_element(&tree, id, root, area.low)
    }

    fn draw_element(&mut self, tree: &Tree, id: NodeId, element: Element<M>, origin: Vec2) -> TaffyResult<()> {
        let layout = tree.layout(id)?;
        let low = origin + Vec2::new(layout.location.x, layout.location.y);
        let area = Area { low, size: Vec2::new(layout.size.width, layout.size.height) };
        let outer = self.inherited;
        self.inherited.opacity *= element.opacity;
        self.inherited.in_game |= element.in_game;
        if element.is_modal {
            self.placed.block(area);
        }
        let radius = match element.background {
            Some(Shape::Rect { radius, .. }) => radius.min(area.size.min_element() / 2.0),
            _ => 10.0,
        };
        if let Some(background) = element.background {
            self.shape(background, area);
        }
        let mut tint = None;
        if let Some((id, message)) = element.control {
            tint = self.focus.tint(&id);
            if element.is_default {
                self.placed.default_action = Some(message.clone());
            }
            let label = element.label.map(|label| self.translator.text(&label));
            let mut words = Vec::new();
            words_in(&element.children, &mut words);
            let spoken = label.clone().unwrap_or_else(|| words.join(", "));
            let role = element.is_on.map_or(Role::Plain, Role::Switch);
            self.inherited.is_on_a_control = true;
            self.add_target(Target { label, spoken, role, ..Target::over(id, area, radius).on_click(message) });
        }
        let children = tree.children(id)?.into_iter().zip(element.children);
        match element.content {
            Content::Children => {
                for (id, child) in children {
                    self.draw_element(tree, id, child, low)?;
                }
            }
            Content::Words(Words { text, size, bold, color, align, .. }) => {
                if !self.inherited.is_on_a_control {
                    self.placed.words.push(text.in_language("").to_owned());
                }
                self.shape(Shape::Text { text, font_size: size, color, bold, align }, area);
            }
            Content::Drawn(draw) => draw(self, area),
            Content::Scroll(scroll) => {
                for (id, child) in children {
                    let height = tree.layout(id)?.size.height;
                    self.scrolling(scroll, area, height, |canvas, top| canvas.draw_element(tree, id, child, top))?;
                }
            }
        }
        if let Some(color) = tint {
            self.rect(area, radius, color);
        }
        self.inherited = outer;
        Ok(())
    }
}
