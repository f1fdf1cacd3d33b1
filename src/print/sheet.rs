//! The sheet on which one player plays: their own grid, and one for each opponent.

use super::board::{Board, Placed, bare};
use super::canvas::{BLACK, Canvas, Ink, Rect, TINT, Turn, Type};
use super::fleet_list::FleetList;
use super::marks::{Marking, QUIET, code_side};
use super::paper::SMALLEST_CELL;
use super::sheet_parts::{self, axes_labels};
use super::{Sink, Style};
use crate::board::{Fleet, Labels};
use crate::error::{Note, Remedy, Result, message};
use crate::formats::Content;
use crate::rules::Rules;
use crate::words::{Voice, say};

const COMFORTABLE_CELL: f64 = 8.0;
const BIGGEST_CELL: f64 = 20.0;
const GAP: f64 = 4.0;

/// The axes on whose crossings ships are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quadrants {
    /// The origin is at the bottom left.
    One,
    /// The origin is in the middle, so there are negative numbers too.
    Four,
}

/// How a player's sheet lies on the paper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Folding {
    /// One player to a page.
    #[default]
    Flat,
    /// Two players to a page, with a line to cut along.
    Halves,
    /// The top half folds into a tent that hides the grids.
    Screen,
    /// One grid alone, cropped.
    Bare,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct SheetOwner {
    /// The name, and its place in the roster from 1.
    pub name: Option<(String, usize)>,
    pub fleet: Option<Fleet>,
}

#[derive(Clone, Copy)]
pub(crate) struct Sheet<'a> {
    pub rules: &'a Rules,
    pub labels: &'a Labels,
    pub folding: Folding,
    /// Whether there is a table for the shots called.
    pub log: bool,
    /// For ships on the crossings of x and y axes.
    pub quadrants: Option<Quadrants>,
}

/// How a page is turned, how many grids stand side by side, and the size of their cells.
#[derive(Clone, Copy)]
struct Plan {
    landscape: bool,
    across: usize,
    pitch: f64,
}

impl Sheet<'_> {
    /// Lays out a sheet for each player. Returns a note if the cells are small.
    pub fn print(&self, style: &Style, players: &[SheetOwner], sink: Sink) -> Result<Option<Note>> {
        if self.folding == Folding::Bare {
            for player in players {
                let board = self.board(style, false);
                let (mut canvas, placed) = bare(style, &board, COMFORTABLE_CELL);
                self.grid(&mut canvas, &board, placed, player.fleet.as_ref());
                sink(canvas.finish()?)?;
            }
            return Ok(None);
        }
        let plan = |style: &Style| {
            self.plan(style, &players[0]).filter(|plan| plan.pitch >= SMALLEST_CELL)
        };
        let plan = plan(style).ok_or_else(|| {
            style.too_small(
                message!(
                    "error-sheet-does-not-fit",
                    size = self.rules.size.to_string(),
                    paper = style.paper.name
                ),
                &[Remedy::SmallerBoard, Remedy::FewerExtras],
                |style| plan(style).is_some(),
            )
        })?;
        for players in players.chunks(if self.folding == Folding::Halves { 2 } else { 1 }) {
            let (mut canvas, _) = self.page(style, plan, players);
            canvas.page.bookmark = players[0].name.as_ref().map(|(name, _)| name.clone());
            sink(canvas.finish()?)?;
        }
        Ok(style.note(plan.pitch, COMFORTABLE_CELL))
    }

    /// Tries each arrangement on a scrap page, and keeps the one with the biggest cells.
    fn plan(&self, style: &Style, player: &SheetOwner) -> Option<Plan> {
        let mut ways_up = style.ways_up();
        // Landscape wins a tie, as it keeps the own fleet on the left; a fold goes across the long side.
        ways_up.truncate(if self.folding == Folding::Flat { 2 } else { 1 });
        let plans = itertools::iproduct!(ways_up, 1..=self.rules.play.players).map(
            |(landscape, across)| {
                let plan = Plan { landscape, across, pitch: 0.0 };
                Plan { pitch: self.page(style, plan, std::slice::from_ref(player)).1, ..plan }
            },
        );
        let merit = |plan: &Plan| {
            plan.pitch
                * if plan.across == 1 && plan.pitch >= SMALLEST_CELL * 1.3 { 0.8 } else { 1.0 }
        };
        plans.max_by(|a, b| merit(a).total_cmp(&merit(b)))
    }

    /// A page for one or two players, and the size of its cells.
    fn page<'s>(&self, style: &Style<'s>, plan: Plan, players: &[SheetOwner]) -> (Canvas<'s>, f64) {
        let (mut canvas, area) = style.page(plan.landscape);
        let (middle, fold) = (canvas.page.height / 2.0, |canvas: &mut Canvas, y: f64| {
            canvas.line(Ink::Dashed(0.25), [area.x, y], [area.right(), y])
        });
        let halves = Vec::from_iter(area.tiles(
            1,
            2,
            if area.height > 270.0 { 1.5 * GAP } else { GAP / 2.0 },
        ));
        let pitch =
            match self.folding {
                Folding::Flat | Folding::Bare => {
                    self.player(&mut canvas, style, plan, area, &players[0])
                }
                Folding::Halves => {
                    fold(&mut canvas, middle);
                    players
                        .iter()
                        .zip(halves)
                        .map(|(player, half)| self.player(&mut canvas, style, plan, half, player))
                        .fold(0.0, f64::max)
                }
                Folding::Screen => {
                    fold(&mut canvas, middle);
                    fold(&mut canvas, middle / 2.0);
                    let (warning, back) =
                        (say!(style.language, "sheet-no-peeking"), area.y.midpoint(middle / 2.0));
                    let type_ = Type { turn: Turn::UpsideDown, ..Type::bold(14.0).centred() }
                        .within(style.fonts, &warning, area.width);
                    canvas.text(&warning, [area.centre()[0], back], type_);
                    let mut inside =
                        Rect::new(area.x, middle / 2.0 + GAP, area.width, middle / 2.0 - 2.0 * GAP);
                    canvas.paragraph(
                        &say!(style.language, "sheet-fold"),
                        &mut inside,
                        Type::bold(style.text_size()),
                    );
                    inside.take_top(2.0);
                    let rules = self.rules_text(style, &players[0]);
                    let fits = |type_: &Type| {
                        type_.height(type_.wrap(style.fonts, &rules, inside.width).len())
                            <= inside.height
                    };
                    let type_ = [1.6, 1.3]
                        .map(|scale| Type::regular(scale * style.text_size()))
                        .into_iter()
                        .find(fits);
                    canvas.paragraph(
                        &rules,
                        &mut inside,
                        type_.unwrap_or(Type::regular(style.text_size())),
                    );
                    if inside.height < 0.0 {
                        0.0
                    } else {
                        self.player(&mut canvas, style, plan, halves[1], &players[0])
                    }
                }
            };
        (canvas, pitch)
    }

    fn voice<'v>(&'v self, style: &Style<'v>) -> Voice<'v> {
        Voice { language: style.language, rules: self.rules, labels: self.labels }
    }

    fn rules_text(&self, style: &Style, player: &SheetOwner) -> String {
        let voice = self.voice(style);
        let opening = match (self.quadrants, &player.fleet) {
            (_, Some(_)) => "rule-prefilled",
            (Some(_), None) => "rule-points",
            (None, None) => "rule-draw",
        };
        let example = self.quadrants.map_or_else(
            || voice.example(),
            |quadrants| format!("({}, 1)", if quadrants == Quadrants::Four { "–2" } else { "2" }),
        );
        [vec![say!(style.language, opening)], voice.placing(), voice.playing(&example)]
            .concat()
            .join(" ")
    }

    fn board(&self, style: &Style, has_marks: bool) -> Board {
        let labels = self.quadrants.map(|quadrants| axes_labels(self.rules.size, quadrants));
        Board::new(
            style,
            self.rules.size,
            labels.as_ref().unwrap_or(self.labels),
            false,
            has_marks || self.quadrants.is_some(),
        )
    }

    fn grid(&self, canvas: &mut Canvas, board: &Board, placed: Placed, fleet: Option<&Fleet>) {
        // Grey, so that hits can still be marked on them.
        fleet.into_iter().for_each(|fleet| canvas.fleet(Ink::Fill(TINT - 0.12), placed, fleet));
        match self.quadrants {
            Some(quadrants) => canvas.axes(placed, self.rules.size, quadrants),
            None => board.draw(canvas, placed),
        }
    }

    /// Draws one player's sheet in `area`, and returns the size of its cells.
    fn player(
        &self,
        canvas: &mut Canvas,
        style: &Style,
        plan: Plan,
        mut area: Rect,
        player: &SheetOwner,
    ) -> f64 {
        let tight = area.height < 150.0;
        let text = Type::regular(
            style.text_size() * if tight && self.folding != Folding::Flat { 0.72 } else { 1.0 },
        );
        let name = player.name.as_ref().map(|(name, _)| name.as_str());
        let name_line = canvas.heading(
            style,
            &style.title_or("page-title"),
            name.into(),
            &mut area,
            if tight { 4.8 } else { 7.0 },
        );
        area.take_top(if tight { 0.5 } else { 2.5 });
        if self.folding != Folding::Screen {
            let lines = text.wrap(style.fonts, &self.rules_text(style, player), area.width);
            canvas.lines(&lines, area.take_bottom(text.height(lines.len())), text);
        }
        canvas.key_to_marks(self.voice(style), &mut area, text);
        if self.log || self.rules.play.answers.pooled() {
            sheet_parts::log(canvas, style, self.rules, &mut area);
        }
        let grids = self.rules.play.players;
        let slots = Vec::from_iter(area.tiles(plan.across, grids.div_ceil(plan.across), GAP));
        let content = (style.marks && player.fleet.is_none() && self.quadrants.is_none())
            .then(|| Content::Sheet(self.rules.clone()));
        let (board, code) =
            (self.board(style, content.is_some()), content.as_ref().map_or(0.0, code_side));
        let caption = Type::bold(1.2 * text.size);
        let list_in = |width: f64| {
            let roomy = slots[0].width > 110.0
                || !self.rules.all_straight()
                || self.rules.play.answers == crate::rules::Answers::Named;
            FleetList::new(
                style.fonts,
                self.rules,
                roomy.then(|| self.voice(style)),
                1.2 * text.size,
                width - code - 2.0 * QUIET,
            )
        };
        // The list is as wide as the grid, unless the grid is narrow; so the two are fitted in turn.
        let (mut list_width, mut pitch) = (slots[0].width, 0.0);
        for _ in 0..3 {
            let below = list_in(list_width).height.max(code) + QUIET;
            pitch = board.pitch(
                slots[0].width,
                slots[0].height - caption.height(1) - below,
                BIGGEST_CELL,
            );
            let narrower = (pitch * self.rules.size.width() as f64).max(75.0).min(list_width);
            if list_in(narrower).height.max(code) + QUIET <= below || pitch > SMALLEST_CELL * 1.5 {
                list_width = narrower;
            }
        }
        let list = list_in(list_width);
        pitch = pitch.min(board.pitch(
            slots[0].width,
            slots[0].height - caption.height(1) - list.height.max(code) - QUIET,
            BIGGEST_CELL,
        ));
        for (index, mut slot) in
            slots.into_iter().take(grids).enumerate().filter(|_| pitch >= SMALLEST_CELL)
        {
            slot.take_top(
                (slot.height
                    - caption.height(1)
                    - board.extent(pitch)[1]
                    - list.height.max(code)
                    - QUIET)
                    / 3.0,
            );
            let (above, placed) = (slot.take_top(caption.height(1)), board.place(slot, pitch));
            let label = match index {
                0 => say!(style.language, "sheet-own"),
                _ if grids == 2 => say!(style.language, "sheet-shots"),
                _ => say!(style.language, "sheet-opponent", number = index),
            };
            canvas.text(&label, [placed.grid.centre()[0], above.centre()[1]], caption.centred());
            self.grid(canvas, &board, placed, player.fleet.as_ref().filter(|_| index == 0));
            let left = (placed.grid.centre()[0] - list_width / 2.0)
                .clamp(slot.x, slot.right() - list_width + 1e-9);
            let mut below =
                Rect::new(left, slot.y + board.extent(pitch)[1] + QUIET / 2.0, list_width, code);
            let code = below.take_right(code);
            list.draw(canvas, Ink::Stroke(BLACK, 0.25), below);
            if let Some(content) = content.clone().filter(|_| index == 0) {
                canvas.mark(&[Marking {
                    content,
                    placed,
                    code,
                    number: player.name.as_ref().map_or(0, |name| name.1),
                    name_line,
                }]);
            }
        }
        pitch
    }
}
