//! A rectangle of the scene.

use ludoteca_sdk::scene::Node;

#[derive(Clone, Copy, Debug)]
pub struct Area {
    pub left: f32,
    pub top: f32,
    pub width: f32,
    pub height: f32,
}

impl Area {
    pub fn centred([x, y]: [f32; 2], width: f32, height: f32) -> Self {
        Self { left: x - width / 2.0, top: y - height / 2.0, width, height }
    }

    pub fn centre(self) -> [f32; 2] {
        [self.left + self.width / 2.0, self.top + self.height / 2.0]
    }

    pub fn inset(self, margin: f32) -> Self {
        Self::centred(self.centre(), self.width - 2.0 * margin, self.height - 2.0 * margin)
    }

    /// Puts a node in its middle.
    pub fn place<M>(self, node: Node<M>) -> Node<M> {
        let [x, y] = self.centre();
        node.at(x, y)
    }

    /// Removes a band and the gap after it, and returns the band. So do the other `cut_` methods.
    pub fn cut_top(&mut self, height: f32, gap: f32) -> Self {
        let band = Self { height, ..*self };
        self.top += height + gap;
        self.height -= height + gap;
        band
    }

    pub fn cut_bottom(&mut self, height: f32, gap: f32) -> Self {
        let band = Self { top: self.top + self.height - height, height, ..*self };
        self.height -= height + gap;
        band
    }

    pub fn cut_left(&mut self, width: f32, gap: f32) -> Self {
        let band = Self { width, ..*self };
        self.left += width + gap;
        self.width -= width + gap;
        band
    }

    pub fn cut_right(&mut self, width: f32, gap: f32) -> Self {
        let band = Self { left: self.left + self.width - width, width, ..*self };
        self.width -= width + gap;
        band
    }
}
