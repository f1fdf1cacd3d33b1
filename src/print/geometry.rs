//! Points and rectangles, in millimetres from the top left of a page.

/// Right, then down.
pub(super) type Point = [f64; 2];

/// The room that something takes, wherever it is put.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Extent {
    pub width: f64,
    pub height: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Rect {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

impl Rect {
    pub fn new(x: f64, y: f64, width: f64, height: f64) -> Self {
        Self { x, y, width, height }
    }

    /// The square with this top left corner.
    pub fn square([x, y]: Point, side: f64) -> Self {
        Self::new(x, y, side, side)
    }

    /// The square that just holds a circle.
    pub fn around([x, y]: Point, radius: f64) -> Self {
        Self::square([x - radius, y - radius], 2.0 * radius)
    }

    pub fn right(self) -> f64 {
        self.x + self.width
    }

    pub fn bottom(self) -> f64 {
        self.y + self.height
    }

    pub fn top_left(self) -> Point {
        [self.x, self.y]
    }

    pub fn centre_x(self) -> f64 {
        self.x + self.width / 2.0
    }

    pub fn centre_y(self) -> f64 {
        self.y + self.height / 2.0
    }

    pub fn centre(self) -> Point {
        [self.centre_x(), self.centre_y()]
    }

    /// The point that lies these shares of the way across it and down it.
    pub fn at(self, [across, down]: Point) -> Point {
        [self.x + across * self.width, self.y + down * self.height]
    }

    /// Smaller by so much on every side.
    pub fn inset(self, by: f64) -> Self {
        Self::new(self.x + by, self.y + by, self.width - 2.0 * by, self.height - 2.0 * by)
    }

    /// Cuts a strip off the top, and returns it. If it is too tall, the height left is negative.
    pub fn take_top(&mut self, height: f64) -> Self {
        let strip = Self { height, ..*self };
        self.y += height;
        self.height -= height;
        strip
    }

    /// Cuts a strip off the bottom, and returns it.
    pub fn take_bottom(&mut self, height: f64) -> Self {
        self.height -= height;
        Self { y: self.bottom(), height, ..*self }
    }

    /// Cuts a strip off the left, and returns it.
    pub fn take_left(&mut self, width: f64) -> Self {
        let strip = Self { width, ..*self };
        self.x += width;
        self.width -= width;
        strip
    }

    /// Cuts a strip off the right, and returns it.
    pub fn take_right(&mut self, width: f64) -> Self {
        self.width -= width;
        Self { x: self.right(), width, ..*self }
    }

    /// Equal parts in reading order, with `gap` between them.
    pub fn tiles(self, cols: usize, rows: usize, gap: f64) -> Vec<Self> {
        let across = (self.width + gap) / cols as f64;
        let down = (self.height + gap) / rows as f64;
        let mut tiles = Vec::new();
        for row in 0..rows {
            for col in 0..cols {
                let x = self.x + across * col as f64;
                let y = self.y + down * row as f64;
                tiles.push(Self::new(x, y, across - gap, down - gap));
            }
        }
        tiles
    }
}

/// How many things of one length go into `room` with `gap` between them, but at least one.
pub(super) fn how_many_fit(room: f64, length: f64, gap: f64) -> usize {
    let count = ((room + gap) / (length + gap)) as usize;
    count.max(1)
}
