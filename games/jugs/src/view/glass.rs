//! One glass jug, drawn about its lip so that it can be tipped over it, with water that stays level.

use std::f32::consts::{FRAC_PI_2, PI};

use ludoteca_sdk::scene::{Color, Fill, Node, palette};

use crate::{moves::Move, puzzle::Litres};

pub const WATER: Fill = Fill { top: Color::rgb(0x8fd8fa), bottom: Color::rgb(0x1c5fc4) };
const GLASS: Fill = Fill { top: Color(0xffffff99), bottom: Color(0xe3f3facc) };
/// In a narrower jug the handle and spout shrink too.
pub const FULL_WIDTH: f32 = 112.0;
const WALL: f32 = 6.0;
/// Glass above the water of a full jug.
pub const NECK: f32 = 16.0;
const CORNER_POINTS: usize = 7;
const MAX_TILT: f32 = 1.68;
const MIN_TILT: f32 = 0.3;

type Point = [f32; 2];

/// Its coordinates start at the middle of its mouth, and y runs down.
pub struct Glass {
    pub width: f32,
    /// Of the water when it is full.
    pub depth: f32,
    pub capacity: Litres,
    pub litres: Litres,
    pub mark: Option<Litres>,
    pub color: Color,
    /// The side of the spout: 1 is right and -1 left.
    pub facing: f32,
}

impl Glass {
    pub fn height(&self) -> f32 {
        NECK + self.depth
    }

    pub fn surface(&self, litres: Litres) -> f32 {
        self.height() - self.depth * f32::from(litres) / f32::from(self.capacity)
    }

    /// How far it leans when its water just reaches the lip.
    pub fn tilt(&self) -> f32 {
        let kept = |tilt: f32| area(&self.below(tilt, depth_along(tilt * self.facing, self.lip())));
        bisect(MIN_TILT, MAX_TILT, |tilt| kept(tilt) > self.water_area())
    }

    /// The jug, leaning by `tilt`. The node's position is the lip, and `name` starts its keys.
    pub fn node(&self, name: &str, tilt: f32) -> Node<Move> {
        let outline = self.outline();
        let water = Node::polygon(self.water(tilt), WATER).key(format!("{name} water"));
        let shine = vec![[16.0 - self.width / 2.0, NECK], [16.0 - self.width / 2.0, NECK + self.depth * 0.6]];
        let mut body = Node::group(0.0, 0.0)
            .key(format!("{name} body"))
            .at(-self.lip()[0], 0.0)
            .with(self.handle_and_spout().key(format!("{name} facing {}", self.facing)))
            .with(Node::polygon(outline.clone(), GLASS))
            .with(water)
            .with(Node::line(shine, 6.0, palette::WHITE.faded(0.5)))
            .with_all(self.ticks())
            .with(Node::line(outline, WALL, self.color))
            .with(Node::rect(self.width + 12.0, 8.0, 4.0, self.color.lighter(0.25)));
        if let Some(mark) = self.mark
            && mark <= self.capacity
        {
            body = body.with(self.goal_mark(mark));
        }
        Node::group(0.0, 0.0).key(format!("{name} lip")).turned(tilt * self.facing).with(body)
    }

    pub fn lip(&self) -> Point {
        [self.facing * self.width / 2.0, 0.0]
    }

    fn handle_and_spout(&self) -> Node<Move> {
        let side = self.lip()[0];
        let slimness = (self.width / FULL_WIDTH).min(1.0);
        let half = (self.height() * 0.3).min(48.0);
        let reach = (12.0 + half * 0.35) * slimness;
        let handle = (0..=16u8).map(|step| {
            let (sin, cos) = (f32::from(step) / 16.0 * PI).sin_cos();
            let bulge = sin.max(0.0).powf(0.7);
            [-side - self.facing * reach * bulge, 12.0 + half * (1.0 - cos)]
        });
        let spout = vec![[side, -4.0], [side + self.facing * 17.0 * slimness, -4.0], [side, 22.0]];
        Node::group(0.0, 0.0)
            .with(Node::line(handle.collect(), 9.0, self.color))
            .with(Node::polygon(spout, self.color.lighter(0.25)))
    }

    /// A line for each litre, where there is room.
    fn ticks(&self) -> impl Iterator<Item = Node<Move>> {
        let count = if self.depth / f32::from(self.capacity) < 8.0 { 0 } else { self.capacity };
        (1..=count).map(|litres| {
            let right = self.width / 2.0;
            let y = self.surface(litres);
            let length = if litres % 5 == 0 { 24.0 } else { 15.0 };
            Node::line(vec![[right - length, y], [right, y]], 2.0, palette::INK.faded(0.28))
        })
    }

    fn goal_mark(&self, mark: Litres) -> Node<Move> {
        let (icon, color) = if mark == self.litres { ("✅", palette::GREEN) } else { ("🎯", palette::GOLD) };
        let dash = self.width / 11.0;
        let dashes =
            (-2..=2i8).map(|index| Node::rect(dash * 1.3, 5.0, 2.5, color).at(f32::from(index) * dash * 2.1, 0.0));
        let digits = 13.0 * mark.to_string().len() as f32;
        let flag = Node::rect(digits + 40.0, 30.0, 15.0, palette::PAPER)
            .border(3.0, color)
            .with(Node::picture(icon, 18.0, 18.0).at(-digits / 2.0 - 2.0, 0.0))
            .with(Node::text(mark.to_string(), 20.0, digits + 6.0, 28.0).bold().at(10.0, 0.0));
        // Beside the line, so that it never hides where the water stands.
        let above = if mark == self.capacity { 20.0 } else { -20.0 };
        Node::group(0.0, 0.0).at(0.0, self.surface(mark)).with_all(dashes).with(flag.at(0.0, above))
    }

    /// From the top left, round the bottom, to the top right.
    fn outline(&self) -> Vec<Point> {
        let radius = (self.depth * 0.3).min(20.0);
        let corner = (0..CORNER_POINTS).map(|step| {
            let (sin, cos) = (step as f32 / (CORNER_POINTS - 1) as f32 * FRAC_PI_2).sin_cos();
            [radius * (1.0 - cos) - self.width / 2.0, self.height() - radius * (1.0 - sin)]
        });
        let mut left = vec![[-self.width / 2.0, 0.0]];
        left.extend(corner);
        let right = left.iter().rev().map(|&[x, y]| [-x, y]).collect();
        [left, right].concat()
    }

    fn water_area(&self) -> f32 {
        area(&self.below(0.0, self.surface(self.litres)))
    }

    fn water(&self, tilt: f32) -> Vec<Point> {
        let brim = depth_along(tilt * self.facing, self.lip());
        let wanted = self.water_area();
        let holds_too_much = |level| area(&self.below(tilt, level)) > wanted;
        let level = bisect(brim, brim + self.height() + self.width, holds_too_much);
        self.below(tilt, level)
    }

    /// The inside of the jug under a level surface. Corners above it gather where it meets the
    /// walls, so the shape keeps its number of corners and morphs between beats.
    fn below(&self, tilt: f32, level: f32) -> Vec<Point> {
        let mut points = self.outline();
        let under: Vec<_> = points.iter().map(|point| depth_along(tilt * self.facing, *point) - level).collect();
        let first_wet = under.iter().position(|depth| *depth > 0.0);
        let last_wet = under.iter().rposition(|depth| *depth > 0.0);
        let (Some(first), Some(last)) = (first_wet, last_wet) else {
            let deepest = (0..points.len()).max_by(|one, other| under[*one].total_cmp(&under[*other]));
            return vec![points[deepest.unwrap_or(0)]; points.len()];
        };
        let waterline = |wet: usize, dry: usize| -> Point {
            let share = if wet == dry { 0.0 } else { under[wet] / (under[wet] - under[dry]) };
            std::array::from_fn(|axis| points[wet][axis] + (points[dry][axis] - points[wet][axis]) * share)
        };
        let left = waterline(first, first.saturating_sub(1));
        let right = waterline(last, (last + 1).min(points.len() - 1));
        points[..first].fill(left);
        points[last + 1..].fill(right);
        points
    }
}

/// How far down a point lies once the jug is turned clockwise by `angle`.
fn depth_along(angle: f32, [x, y]: Point) -> f32 {
    x * angle.sin() + y * angle.cos()
}

fn area(points: &[Point]) -> f32 {
    let edges = points.iter().zip(points.iter().cycle().skip(1));
    edges.map(|([x1, y1], [x2, y2])| x1 * y2 - x2 * y1).sum::<f32>().abs() / 2.0
}

/// The point in a range where `is_low` stops being true.
fn bisect(mut low: f32, mut high: f32, is_low: impl Fn(f32) -> bool) -> f32 {
    for _ in 0..16 {
        let middle = low.midpoint(high);
        if is_low(middle) {
            low = middle;
        } else {
            high = middle;
        }
    }
    low
}
