//! The search: the book's alpha-beta, and the techniques that let it look deeper.
//!
//! `think` chooses a move. `search` is the list of steps taken at each node, and the steps follow
//! it in that order.

use crate::board::Position;
use crate::draws::find_draw;
use crate::endgame::{Solution, TABLEBASE_PLIES, Tablebase};
use crate::evaluation::{DRAW, WIN, WINNING, evaluate, loss_in};
use crate::limits::{Budget, Limits};
use crate::moves::{Move, MoveCode, NO_MOVE, add_paths, capturers, legal_paths};
use crate::ordering::History;
use crate::proof::{Guide, Verdict, check_win};
use crate::table::{Bound, Entry, StoredScore, Table};
use common::{explain, spaced};

/// No line is followed further than this, however forced it is.
const MAX_PLY: i32 = 120;
/// After 15 moves each by kings alone the game is drawn, so an older position cannot come back.
const REPETITION_PLIES: usize = 30;
/// Divided by a level's nodes, this is its noise: 181 at level 1, then 24, 3 and none.
const NOISE_SCALE: u64 = 2000;
/// A shallower search is quicker to repeat than to look up.
const TABLE_MIN_DEPTH: i32 = 2;
const PROBCUT_MIN_DEPTH: i32 = 3;
const PROBCUT_MARGIN: i32 = 20;
const PROBCUT_MARGIN_PER_PLY: i32 = 4;
const REDUCTION_MIN_DEPTH: i32 = 3;
/// A move is late once so many have been tried before it.
const LATE_MOVE: usize = 2;
const DOUBLE_REDUCTION_MIN_DEPTH: i32 = 6;
const VERY_LATE_MOVE: usize = 4;
/// What a search gives once the budget is spent. Nothing is concluded from it.
const ABANDONED: i32 = 0;
/// The score of a win too long to check against the draw rules: high, but with no promise in it.
const LIKELY_WIN: i32 = 5000;

/// The scores that still matter. The side to move is already sure of alpha, and its opponent can
/// avoid anything from beta up.
#[derive(Clone, Copy)]
struct Window {
    alpha: i32,
    beta: i32,
}

impl Window {
    const FULL: Window = Window { alpha: -WIN, beta: WIN };

    /// A null window has no score inside it. It only asks "is the score above this one?", and a
    /// yes or a no takes far fewer nodes than an exact score.
    fn null_above(score: i32) -> Window {
        Window { alpha: score, beta: score + 1 }
    }

    fn is_null(self) -> bool {
        self.beta == self.alpha + 1
    }

    fn for_opponent(self) -> Window {
        Window { alpha: -self.beta, beta: -self.alpha }
    }

    /// What a score that was found with this window says of the true one.
    fn bound(self, score: i32) -> Bound {
        if score >= self.beta {
            Bound::AtLeast
        } else if score <= self.alpha {
            Bound::AtMost
        } else {
            Bound::Exact
        }
    }
}

/// A position that is being searched, and what was asked of it.
struct Node<'a> {
    position: &'a Position,
    key: u64,
    must_capture: bool,
    depth: i32,
    ply: i32,
    window: Window,
}

/// The best that a node's moves have given.
struct Best {
    score: i32,
    code: MoveCode,
}

pub struct Analysis {
    /// `None` if there is no legal move.
    pub best: Option<Move>,
    pub score: i32,
    /// The depth of the last iteration that was finished.
    pub depth: i32,
    pub nodes: u64,
}

pub struct Engine {
    limits: Limits,
    budget: Budget,
    table: Table,
    history: History,
    /// The lowest levels misjudge each position by up to this much.
    noise: u64,
    /// The keys of the game's positions, then of those from the root down to the present node.
    line: Vec<u64>,
    /// The moves of each node on the line, one list after another, so that no node needs a `Vec`.
    move_stack: Vec<Move>,
    root_move: Option<Move>,
    /// The positions of `line` in full. Only a search that applies all the draw rules keeps them.
    game: Option<Vec<Position>>,
}

impl Engine {
    pub fn new(limits: Limits) -> Engine {
        Engine {
            limits,
            budget: Budget::start(limits),
            table: Table::new(limits.nodes),
            history: History::new(),
            noise: NOISE_SCALE / (limits.nodes + 1),
            line: Vec::new(),
            move_stack: Vec::new(),
            root_move: None,
            game: None,
        }
    }

    /// Chooses a move in the last position of a game.
    pub fn think(&mut self, game: &[Position], depth: i32, tablebase: &mut Tablebase) -> Analysis {
        let root = &game[game.len() - 1];
        if legal_paths(root).is_empty() {
            return Analysis { best: None, score: loss_in(0), depth: 0, nodes: 0 };
        }
        self.line = game[..game.len() - 1].iter().map(Position::key).collect();
        self.budget = Budget::start(self.limits);
        // A level that is meant to make mistakes does not play endings perfectly.
        if self.noise == 0
            && let Some(solution) = tablebase.probe(root)
        {
            return answer_from_tablebase(game, solution, tablebase);
        }
        let analysis = self.deepen(root, depth);
        self.respect_draws(game, depth, analysis)
    }

    /// The draw rules are too slow to apply at every node of every search. They are left out until
    /// they prove to spoil a forced win.
    fn respect_draws(&self, game: &[Position], depth: i32, analysis: Analysis) -> Analysis {
        let Analysis { best: Some(best), score, .. } = analysis else { return analysis };
        if score.abs() <= WINNING {
            return analysis;
        }
        match check_win(game, best, score, Guide::Search(&self.table)) {
            Verdict::Holds(step) => Analysis { best: Some(step), ..analysis },
            Verdict::Unknown => {
                explain!(
                    "that win is too long to check against the draw rules",
                    "выигрыш слишком долгий: не удалось проверить, не наступит ли раньше ничья"
                );
                Analysis { score: LIKELY_WIN * score.signum(), ..analysis }
            }
            Verdict::CutShort(step) => {
                explain!(
                    "a draw rule cuts that win short, so I search again with all the rules",
                    "раньше выигрыша наступит ничья, поэтому повторяю перебор по всем правилам"
                );
                let second = self.search_with_draws(game, depth, step);
                Analysis { nodes: analysis.nodes + second.nodes, ..second }
            }
        }
    }

    /// This takes a new engine, since our table holds the wins that the draw rules spoil.
    fn search_with_draws(&self, game: &[Position], depth: i32, first_move: Move) -> Analysis {
        let mut engine = Engine::new(self.limits);
        engine.line = self.line.clone();
        engine.game = Some(game[..game.len() - 1].to_vec());
        let root = &game[game.len() - 1];
        // As the hash move it is tried first, so only a better move takes its place.
        engine.table.store(Entry {
            key: root.key(),
            best: first_move.code(),
            depth: 0,
            bound: Bound::AtMost,
            score: StoredScore::new(WIN, 0),
        });
        engine.deepen(root, depth)
    }

    /// Iterative deepening: search to depth 1, then 2, and so on. An answer is always ready when
    /// the budget ends, and little is wasted, since each iteration finds the moves that the next
    /// should try first.
    fn deepen(&mut self, root: &Position, max_depth: i32) -> Analysis {
        let mut score = loss_in(0);
        let mut finished_depth = 0;
        for depth in 1..=max_depth {
            let found = self.search(root, depth, 0, Window::FULL);
            if self.budget.is_spent() {
                break;
            }
            score = found;
            finished_depth = depth;
            self.budget.allow_stopping();
            self.explain_iteration(depth, score);
            // Reductions may hide a quicker win, but hardly at twice the length of this one.
            let plies_to_the_end = WIN - score.abs();
            if depth > 2 * plies_to_the_end {
                break;
            }
        }
        Analysis { best: self.root_move, score, depth: finished_depth, nodes: self.budget.nodes }
    }

    /// Negamax with alpha-beta pruning: the score of a position for the side to move.
    ///
    /// A score inside the window is exact for this depth. One at or below alpha means "this at
    /// most", and one at or above beta "this at least".
    fn search(&mut self, position: &Position, depth: i32, ply: i32, window: Window) -> i32 {
        self.budget.count_node();
        if self.budget.is_spent() {
            return ABANDONED;
        }
        let must_capture = capturers(position) != 0;
        let node = Node { position, key: position.key(), must_capture, depth, ply, window };
        if self.is_repetition(&node) || self.is_drawn_by_rule(&node) {
            return DRAW;
        }
        if position.own == 0 {
            return loss_in(ply);
        }
        if is_leaf(&node) {
            return evaluate(position) + self.misjudgement(&node);
        }
        let entry = self.recall(&node);
        if let Some(score) = table_cutoff(&node, entry)
            && self.can_trust(score)
        {
            return score;
        }
        if self.probcut(&node) {
            return window.beta;
        }
        let hash_move = entry.map_or(NO_MOVE, |entry| entry.best);
        let best = self.search_moves(&node, hash_move);
        self.remember(&node, &best);
        best.score
    }

    /// One repetition counts as a draw: if coming back was best once, it will be best again. Men
    /// never go back, so only a side with a king can repeat.
    fn is_repetition(&self, node: &Node) -> bool {
        if node.ply == 0 || node.position.own & node.position.kings == 0 {
            return false;
        }
        let oldest = self.line.len().saturating_sub(REPETITION_PLIES);
        self.line[oldest..].contains(&node.key)
    }

    /// A side with no move loses, even if a draw falls due as well.
    fn is_drawn_by_rule(&mut self, node: &Node) -> bool {
        let Some(game) = &mut self.game else { return false };
        game.push(*node.position);
        let is_due = node.ply > 0 && find_draw(game).is_some();
        game.pop();
        is_due && !legal_paths(node.position).is_empty()
    }

    /// Under the draw rules, a win in the table may have had more moves to spare than this node.
    fn can_trust(&self, stored_score: i32) -> bool {
        self.game.is_none() || stored_score.abs() <= WINNING
    }

    /// Evaluation noise makes the lowest levels beatable. It is drawn from the key, so a position
    /// is always misjudged in the same way.
    fn misjudgement(&self, node: &Node) -> i32 {
        if self.noise == 0 {
            return 0;
        }
        (node.key % (2 * self.noise)) as i32 - self.noise as i32
    }

    fn recall(&self, node: &Node) -> Option<Entry> {
        if node.depth < TABLE_MIN_DEPTH {
            return None;
        }
        self.table.probe(node.key)
    }

    /// ProbCut: a shallow search predicts a deep one well. If it beats beta by a margin, the deep
    /// one would almost surely beat beta too, and is skipped. The null move of chess programs would
    /// not do here, since in draughts having to move is often what loses.
    fn probcut(&mut self, node: &Node) -> bool {
        let beta = node.window.beta;
        let is_safe = node.window.is_null() && !node.must_capture && beta.abs() < WINNING;
        if !is_safe || node.depth < PROBCUT_MIN_DEPTH {
            return false;
        }
        let target = beta + PROBCUT_MARGIN + PROBCUT_MARGIN_PER_PLY * node.depth;
        if evaluate(node.position) < target {
            return false;
        }
        let shallow_depth = node.depth * 2 / 5;
        let window = Window::null_above(target - 1);
        self.search(node.position, shallow_depth, node.ply, window) >= target
    }

    /// Puts the node and its moves on their stacks for as long as the moves are being tried.
    fn search_moves(&mut self, node: &Node, hash_move: MoveCode) -> Best {
        let first = self.move_stack.len();
        add_paths(node.position, &mut self.move_stack);
        self.line.push(node.key);
        if let Some(game) = &mut self.game {
            game.push(*node.position);
        }
        let best = self.try_moves(node, first, hash_move);
        if let Some(game) = &mut self.game {
            game.pop();
        }
        self.line.pop();
        self.move_stack.truncate(first);
        best
    }

    /// The loop of alpha-beta, over the moves that stand on the stack from `first` up.
    fn try_moves(&mut self, node: &Node, first: usize, hash_move: MoveCode) -> Best {
        let end = self.move_stack.len();
        let depth = depth_after_move(node, end - first);
        let mut window = node.window;
        // A side with no move has lost.
        let mut best = Best { score: loss_in(node.ply), code: hash_move };
        for index in first..end {
            self.history.bring_best_forward(&mut self.move_stack[index..], hash_move);
            let step = self.move_stack[index];
            let score = self.score_move(node, &step, index - first, depth, window);
            if self.budget.is_spent() {
                break;
            }
            best.score = best.score.max(score);
            if score > window.alpha {
                window.alpha = score;
                best.code = step.code();
                if node.ply == 0 {
                    self.root_move = Some(step);
                }
            }
            // The cut-off: the opponent will not allow this position, so the other moves are moot.
            if score >= window.beta {
                self.history.record_cutoff(&step, &self.move_stack[first..index], node.depth);
                break;
            }
        }
        best
    }

    /// Principal variation search: the first move is probably the best, so the others need only be
    /// shown to be no better, and a null window does that quickly. A move that passes one test is
    /// searched again, with more care.
    fn score_move(
        &mut self,
        node: &Node,
        step: &Move,
        tried_before: usize,
        depth: i32,
        window: Window,
    ) -> i32 {
        let null_window = Window::null_above(window.alpha);
        let reduction = late_move_reduction(node, tried_before);
        if reduction > 0 {
            let score = self.search_reply(node, step, depth - reduction, null_window);
            if score <= window.alpha {
                return score;
            }
        }
        if tried_before > 0 && !node.window.is_null() {
            let score = self.search_reply(node, step, depth, null_window);
            if score <= window.alpha {
                return score;
            }
        }
        self.search_reply(node, step, depth, window)
    }

    /// The step that gives negamax its name: what is good for the opponent is as bad for us. With
    /// the score and the window negated, one function serves both sides.
    fn search_reply(&mut self, node: &Node, step: &Move, depth: i32, window: Window) -> i32 {
        -self.search(&step.result, depth, node.ply + 1, window.for_opponent())
    }

    fn remember(&mut self, node: &Node, best: &Best) {
        if node.depth < TABLE_MIN_DEPTH || self.budget.is_spent() {
            return;
        }
        self.table.store(Entry {
            key: node.key,
            best: best.code,
            depth: node.depth as i8,
            bound: node.window.bound(best.score),
            score: StoredScore::new(best.score, node.ply),
        });
    }

    fn explain_iteration(&self, depth: i32, score: i32) {
        let nodes = self.budget.nodes;
        explain!(
            "depth {depth}: score {score:+}, positions {nodes}, line {}",
            "глубина {depth}: оценка {score:+}, позиций {nodes}, вариант {}",
            spaced(self.principal_variation(depth))
        );
    }

    /// The best move, the best reply to it and so on, as far as the table remembers them.
    fn principal_variation(&self, depth: i32) -> Vec<Move> {
        let line = std::iter::successors(self.root_move, |step| self.hash_move(&step.result));
        line.take(depth as usize).collect()
    }

    fn hash_move(&self, position: &Position) -> Option<Move> {
        let entry = self.table.probe(position.key())?;
        legal_paths(position).into_iter().find(|step| step.code() == entry.best)
    }
}

/// The tablebase gives the hunters all their 15 moves, of which the game may have used some.
fn answer_from_tablebase(game: &[Position], solution: Solution, tablebase: &Tablebase) -> Analysis {
    let Solution { mut best, mut score } = solution;
    if score != DRAW {
        match check_win(game, best, score, Guide::Solved(tablebase)) {
            Verdict::Holds(step) => best = step,
            Verdict::CutShort(step) => {
                best = step;
                score = DRAW;
            }
            Verdict::Unknown => score = LIKELY_WIN * score.signum(),
        }
    }
    explain!(
        "from the solved ending: {best}, score {score:+}",
        "это окончание просчитано до конца: {best}, оценка {score:+}"
    );
    Analysis { best: Some(best), score, depth: TABLEBASE_PLIES, nodes: 0 }
}

/// Quiescence search: a position is judged only when it is quiet. In the middle of an exchange the
/// count of pieces means nothing (the horizon effect), so captures are followed past depth 0. They
/// are compulsory, which lets even a shallow search see a long combination.
fn is_leaf(node: &Node) -> bool {
    let is_quiet_horizon = node.depth <= 0 && !node.must_capture;
    is_quiet_horizon || node.ply >= MAX_PLY
}

/// The score from the transposition table, if a search at least as deep has already answered this
/// node's yes-or-no question.
fn table_cutoff(node: &Node, entry: Option<Entry>) -> Option<i32> {
    let entry = entry?;
    if !node.window.is_null() || i32::from(entry.depth) < node.depth {
        return None;
    }
    let score = entry.score.at_ply(node.ply);
    let is_answer = match entry.bound {
        Bound::AtLeast => score >= node.window.beta,
        Bound::AtMost => score <= node.window.alpha,
        Bound::Exact => true,
    };
    is_answer.then_some(score)
}

/// The single reply extension: an only move costs no depth. It does not widen the tree, and forced
/// lines are where the combinations are.
fn depth_after_move(node: &Node, move_count: usize) -> i32 {
    if move_count == 1 && node.depth > 0 { node.depth } else { node.depth - 1 }
}

/// Late move reduction: with good move ordering a quiet move far down the list is seldom the best,
/// so at first it is searched less deeply, by this many plies.
fn late_move_reduction(node: &Node, tried_before: usize) -> i32 {
    if node.must_capture || node.depth < REDUCTION_MIN_DEPTH || tried_before < LATE_MOVE {
        return 0;
    }
    let is_very_late = tried_before >= VERY_LATE_MOVE && node.depth >= DOUBLE_REDUCTION_MIN_DEPTH;
    if is_very_late && node.window.is_null() { 2 } else { 1 }
}
