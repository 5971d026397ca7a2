//! A scene made ready to paint: flat, placed, and in the player's language.

use std::{path::PathBuf, sync::Arc};

use glam::{Affine2, Vec2};
use ludoteca_sdk::{
    Text,
    scene::{Node, Picture, Shape},
};

/// One shape, centred on the origin of its transform. Its text is always [`Text::Plain`].
#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    pub shape: Shape,
    pub size: Vec2,
    pub transform: Affine2,
    /// The transform's scale once any animation has ended: the size to rasterise text and pictures at.
    pub resting_scale: f32,
    pub opacity: f32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Drawing {
    /// Painted in order.
    pub marks: Vec<Mark>,
}

impl Drawing {
    /// Adds a node and its children as they stand.
    pub fn add<M>(&mut self, node: &Node<M>, parent: Affine2, opacity: f32, translate: &dyn Fn(&Text) -> String) {
        let transform =
            parent * Affine2::from_scale_angle_translation(Vec2::splat(node.scale), node.angle, node.at.into());
        let opacity = opacity * node.opacity;
        let resting_scale = transform.matrix2.y_axis.length();
        self.push(
            Mark { shape: node.shape.clone(), size: node.size.into(), transform, resting_scale, opacity },
            translate,
        );
        for child in &node.children {
            self.add(child, transform, opacity, translate);
        }
    }

    pub fn push(&mut self, mut mark: Mark, translate: &dyn Fn(&Text) -> String) {
        match &mut mark.shape {
            Shape::Group => return,
            Shape::Text { text: Text::Plain(_), .. } => {}
            Shape::Text { text, .. } => *text = Text::Plain(translate(text)),
            _ => {}
        }
        if mark.opacity > 0.0 {
            self.marks.push(mark);
        }
    }
}

/// Where a picture's bytes are.
#[derive(Clone, Debug)]
pub enum PictureFile {
    Disk(PathBuf),
    Memory(Arc<[u8]>),
}

/// Finds the file behind a picture. A file's name in a scene starts with `/` and ends with `?` and
/// a stamp of its content, so a name never means two different images.
pub type PictureSource = Arc<dyn Fn(&Picture) -> Option<PictureFile> + Send + Sync>;
