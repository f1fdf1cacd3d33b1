//! The Play screen: a game against the computer, from one turn of the person's to the next.

use seabattle::advise::advise;
use seabattle::play::{
    Action, Ending, Event, Match, MatchOptions, OwnFleet, PERSON, PlayedMove, Prompt, Reveal,
};
use seabattle::{Result, Seen, Strategy};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::board::{Frame, ShipKind, cell_at, flat, hulls, index_of, indices, ship_kinds};
use crate::context::Context;
use crate::fleet::DrawnFleet;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum ShooterName {
    Random,
    Diagonal,
    Density,
    Best,
}

impl ShooterName {
    fn options(self) -> MatchOptions {
        let mut options = MatchOptions::default();
        options.strategy = match self {
            Self::Random => Strategy::Random,
            Self::Diagonal => Strategy::Diagonal,
            Self::Density => Strategy::Density,
            Self::Best => Strategy::Best,
        };
        options
    }
}

#[derive(Deserialize, Tsify)]
pub struct GameOrder {
    fleet: DrawnFleet,
    shooter: ShooterName,
    seed: u32,
}

/// All that it takes to go on with a game.
#[derive(Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct SavedGame {
    /// A game record, as the command line keeps it.
    record: String,
    shooter: ShooterName,
}

impl SavedGame {
    fn resume(&self, context: &Context) -> Result<Match> {
        let record = self.record.as_str().into();
        Match::resume(record, &self.shooter.options(), None, &context.settings())
    }
}

/// With no shots, it only shows the game.
#[derive(Deserialize, Tsify)]
pub struct Turn {
    game: SavedGame,
    shots: Vec<usize>,
    /// A cell of the ship that is given up, if these shots hit a mine.
    forfeit: Option<usize>,
}

#[derive(Serialize, Tsify)]
pub struct GameView {
    /// While a forfeit is due, this is the game before the shots that hit the mine.
    game: SavedGame,
    frame: Frame,
    /// The person's come first.
    waters: Vec<Waters>,
    moves: Vec<MoveView>,
    rules: Vec<String>,
    due: Due,
    /// Why the turn was not accepted.
    refusal: Option<String>,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Due {
    Shots {
        target: usize,
        count: usize,
        open: Vec<usize>,
    },
    /// The person has hit a mine, which is in no move or chart yet.
    Forfeit {
        target: usize,
        mine: Option<usize>,
    },
    Over {
        won: bool,
        text: String,
    },
}

#[derive(Serialize, Tsify)]
pub struct Waters {
    name: String,
    seen: Vec<Sight>,
    /// These two are empty while the fleet is hidden.
    ships: Vec<Vec<usize>>,
    mines: Vec<usize>,
    fleet: Vec<ShipKind>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Sight {
    Open,
    Dotted,
    Miss,
    Mine,
    Salvo,
    Hit,
    Sunk,
}

#[derive(Serialize, Tsify)]
pub struct MoveView {
    shooter: usize,
    target: usize,
    cells: Vec<usize>,
    text: String,
}

/// Keeps the game in play. One that was resumed each turn would draw the same random numbers again.
#[derive(Default)]
pub struct Table {
    kept: Option<(Context, SavedGame, Match)>,
}

impl Table {
    pub fn start(&mut self, context: &Context, order: &GameOrder) -> Result<GameView> {
        let settings = order.fleet.rules.settings(context)?;
        let mut options = order.shooter.options();
        options.own_fleet = OwnFleet::Given(order.fleet.legal(&settings)?);
        let mut game = Match::new(&options, order.seed.into(), &settings)?;
        go_on(&mut game)?;
        Ok(self.keep(context, game, order.shooter, None))
    }

    pub fn play(&mut self, context: &Context, turn: &Turn) -> Result<GameView> {
        let mut game = match self.kept.take() {
            Some((words, saved, game)) if words == *context && saved == turn.game => game,
            _ => turn.game.resume(context)?,
        };
        go_on(&mut game)?;
        let size = game.rules().size();
        let target = match game.prompt() {
            Prompt::Shots { target, .. } => target,
            _ => PERSON,
        };
        let mut refusal = None;
        if !turn.shots.is_empty() {
            let cells = turn.shots.iter().map(|&index| cell_at(index, size)).collect();
            refusal = submit(&mut game, Action::Shoot(cells))?;
        }
        if let (Prompt::GiveUp { .. }, Some(index)) = (game.prompt(), turn.forfeit) {
            refusal = submit(&mut game, Action::GiveUp(vec![cell_at(index, size)]))?;
        }
        if matches!(game.prompt(), Prompt::GiveUp { .. }) {
            // A record has no half moves, so the page sends these shots again with the forfeit.
            let seen = flat(game.players(Reveal::OwnFleet)[target].seen, |&seen| seen);
            let mine = turn.shots.iter().copied().find(|&cell| seen.get(cell) == Some(&Seen::Open));
            return Ok(view(&game, turn.game.clone(), Due::Forfeit { target, mine }, refusal));
        }
        Ok(self.keep(context, game, turn.game.shooter, refusal))
    }

    fn keep(
        &mut self,
        context: &Context,
        game: Match,
        shooter: ShooterName,
        refusal: Option<String>,
    ) -> GameView {
        let saved = SavedGame { record: game.record(), shooter };
        let shown = view(&game, saved.clone(), due(&game), refusal);
        self.kept = Some((context.clone(), saved, game));
        shown
    }
}

/// Plays an action and all that follows it. Returns why it was refused, if it was.
fn submit(game: &mut Match, action: Action) -> Result<Option<String>> {
    let refusal = game.submit(action)?.into_iter().find_map(|event| match event {
        Event::Refused { text, .. } => Some(text),
        _ => None,
    });
    go_on(game)?;
    Ok(refusal)
}

/// Plays until the person is needed, or the game is over.
fn go_on(game: &mut Match) -> Result<()> {
    while game.prompt() == Prompt::Continue {
        game.submit(Action::Continue)?;
    }
    Ok(())
}

/// What is due between two turns.
fn due(game: &Match) -> Due {
    let size = game.rules().size();
    match game.prompt() {
        Prompt::Shots { target, count, open, .. } => {
            Due::Shots { target, count, open: indices(&open, size) }
        }
        prompt => Due::Over {
            won: prompt == Prompt::Over(Ending::Won(PERSON)),
            text: game.farewell(false).unwrap_or_default(),
        },
    }
}

fn view(game: &Match, saved: SavedGame, due: Due, refusal: Option<String>) -> GameView {
    let size = game.rules().size();
    let reveal = if matches!(due, Due::Over { .. }) { Reveal::AllFleets } else { Reveal::OwnFleet };
    let waters = game.players(reveal).into_iter().enumerate().map(|(index, player)| Waters {
        name: player.name.to_owned(),
        seen: flat(player.seen, sight),
        ships: player.fleet.map(|fleet| hulls(fleet.ships(), size)).unwrap_or_default(),
        mines: player.fleet.map(|fleet| indices(fleet.mines(), size)).unwrap_or_default(),
        fleet: ship_kinds(&game.checklist(index).unwrap_or_default()),
    });
    let told = |PlayedMove { shooter, target, cells, text, .. }| MoveView {
        shooter,
        target,
        cells: indices(&cells, size),
        text,
    };
    GameView {
        game: saved,
        frame: Frame::new(size, game.labels()),
        waters: waters.collect(),
        moves: game.moves().into_iter().map(told).collect(),
        rules: game.rules_of_play(),
        due,
        refusal,
    }
}

fn sight(seen: &Seen) -> Sight {
    match seen {
        Seen::Dotted => Sight::Dotted,
        Seen::Miss => Sight::Miss,
        Seen::Mine => Sight::Mine,
        Seen::Salvo => Sight::Salvo,
        Seen::Hit => Sight::Hit,
        Seen::Sunk => Sight::Sunk,
        _ => Sight::Open,
    }
}

/// It is empty unless the person is to shoot.
#[derive(Default, Serialize, Tsify)]
pub struct AdviceView {
    best: Option<usize>,
    /// Each cell's chance of holding a ship, from 0 to 1.
    chances: Vec<f64>,
    caption: String,
}

pub fn advise_shot(context: &Context, saved: &SavedGame) -> Result<AdviceView> {
    let mut game = saved.resume(context)?;
    go_on(&mut game)?;
    let Prompt::Shots { target, .. } = game.prompt() else { return Ok(AdviceView::default()) };
    let Some(chart) = game.chart(target) else { return Ok(AdviceView::default()) };
    let advice = advise(&chart, Strategy::Best, &context.settings())?;
    Ok(AdviceView {
        best: advice.best().map(|cell| index_of(cell, game.rules().size())),
        chances: flat(advice.chances(), |&chance| chance),
        caption: advice.caption(),
    })
}
