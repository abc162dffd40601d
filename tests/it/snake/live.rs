//! The live game that the window and the terminal share, and how its rounds start.

use std::ops::ControlFlow;
use std::time::Duration;

use pathplay::snake::Heading::*;
use pathplay::snake::*;

use super::*;

const INTERVAL: Duration = Duration::from_millis(100);

fn by_hand(side: u16) -> LiveOptions {
    LiveOptions {
        arena: Arena::open(size(side, side)),
        rules: Rules::default(),
        start: Start::Corner,
        seed: Some(1),
        drivers: vec![Driver::Human],
        contest: pathplay::snake::Contest::SingleRound,
        pilots: PilotOptions::default(),
        auto_move: true,
        interval: INTERVAL,
        explanations: Explanations::Never,
    }
}

fn pass(live: &mut LiveGame, time: Duration) {
    live.pass_time(time);
    live.make_due_moves(|_| ControlFlow::Continue(()));
}

fn press(live: &mut LiveGame, action: LiveAction) {
    live.apply(action);
    pass(live, Duration::ZERO);
}

fn turn(live: &mut LiveGame, heading: Heading) {
    press(live, LiveAction::Turn(Player::One, heading));
}

fn play_out(live: &mut LiveGame, pilot: PilotSpec) -> Option<Outcome> {
    let (drivers, interval) = (vec![Driver::Pilot(pilot)], Duration::ZERO);
    live.configure(LiveOptions { drivers, interval, auto_move: true, ..live.options().clone() });
    wait_until("the game ends", || {
        pass(live, INTERVAL);
        live.game().outcome().is_some()
    });
    live.game().outcome()
}

#[test]
fn a_pilot_that_takes_over_does_not_answer_for_a_humans_circling() {
    let mut live = LiveGame::new(LiveOptions { auto_move: false, ..by_hand(6) });
    for heading in [Down, Left, Up, Right].repeat(100) {
        turn(&mut live, heading);
    }
    assert_eq!((live.game().steps(), live.round().score()), (400, 0));
    assert_eq!(play_out(&mut live, PilotSpec::Ace), Some(Outcome::Won));
    let saved: Recording = live.round().recording().to_string().parse().unwrap();
    assert_eq!(saved.steps(), live.game().steps());
}

#[test]
fn a_turn_ends_a_pause_and_the_next_move_takes_its_full_time() {
    let mut live = LiveGame::new(by_hand(18));
    turn(&mut live, Right);
    pass(&mut live, INTERVAL * 9 / 10);
    press(&mut live, LiveAction::TogglePause);
    pass(&mut live, INTERVAL * 50);
    turn(&mut live, Down);
    pass(&mut live, INTERVAL * 9 / 10);
    assert_eq!((live.status(), live.game().steps()), (Status::Running, 1));
    pass(&mut live, INTERVAL / 10);
    assert_eq!(live.game().board().snake(Player::One).head(), at(3, 1));
}

#[test]
fn a_late_move_leaves_a_human_time_to_react() {
    let mut live = LiveGame::new(by_hand(18));
    turn(&mut live, Right);
    pass(&mut live, INTERVAL * 199 / 100);
    assert_eq!((live.game().steps(), live.time_to_next_move()), (2, Some(INTERVAL / 2)));
}

#[test]
fn one_move_that_waited_for_a_key_changes_the_pace_of_the_score() {
    let mut live = LiveGame::new(by_hand(18));
    turn(&mut live, Right);
    press(&mut live, LiveAction::TogglePause);
    press(&mut live, LiveAction::TogglePause);
    pass(&mut live, INTERVAL);
    assert_eq!(live.round().solo_pace(), Some(Pace::Clock));
    press(&mut live, LiveAction::Step);
    press(&mut live, LiveAction::TogglePause);
    pass(&mut live, INTERVAL);
    assert_eq!((live.game().steps(), live.round().solo_pace()), (4, Some(Pace::Steps)));

    let ended = live.apply(LiveAction::Restart).unwrap();
    assert_eq!((ended.recording().steps(), live.round().solo_pace()), (4, Some(Pace::Clock)));
}

#[test]
fn fair_starts_have_room_on_three_sides_and_are_the_same_for_both() {
    let sizes = (3..14).flat_map(|width| (3..14).map(move |height| size(width, height)));
    for (size, seed) in sizes.zip(0..) {
        let alone = Game::new(Setup { size, start: Start::Centre, seed, players: Players::One });
        assert!(alone.board().exits(Player::One).count() >= 3, "{size}");
        for start in [Start::Centre, Start::Random] {
            let duel = Game::new(Setup { size, start, seed, players: Players::Two });
            let [one, two] = &bodies(duel.board())[..] else { panic!() };
            let turned = |cell: &Cell| at(size.width() - 1 - cell.x, size.height() - 1 - cell.y);
            assert_eq!(Vec::from_iter(one.iter().map(turned)), *two);
            assert!(duel.board().exits(Player::One).count() >= 3, "{size} {start}");
        }
    }
}

#[test]
fn rivals_with_no_seed_begin_about_as_far_from_the_food() {
    let drivers = vec![Driver::Human; 2];
    let options = LiveOptions { seed: None, start: Start::Centre, drivers, ..by_hand(18) };
    let head_start = |_| {
        let live = LiveGame::new(options.clone());
        let board = live.game().board();
        let [one, two] = [Player::One, Player::Two]
            .map(|player| board.snake(player).head().distance(board.food().unwrap()));
        one.abs_diff(two)
    };
    // Any one seed gives about eight moves.
    assert!((0..50).map(head_start).sum::<u32>() < 100);
}

#[test]
fn the_sure_pilots_are_still_sure_from_the_centre() {
    let sizes = (2..14).flat_map(|width| (2..14).map(move |height| size(width, height)));
    for size in sizes {
        for seed in 0..if size.area() <= 49 { 30 } else { 1 } {
            for spec in [PilotSpec::Ace, PilotSpec::Cycle] {
                let options = PilotOptions { effort: Effort::MIN, ..Default::default() };
                let setup = Setup { size, start: Start::Centre, seed, players: Players::One };
                let mut game = Game::new(setup);
                let (mut ace, board) = (Ace::new(Effort::MIN), game.board());
                ace.steer(board, Player::One).unwrap();
                assert_ne!(ace.thinking(board, Player::One).guaranteed, Some(false), "{size}");
                play(&mut game, &mut [spec.build(&options).unwrap()]).unwrap();
                assert!(length(&game) >= size.area() / 2 * 2, "{spec} {size} {seed}");
            }
        }
    }
}

#[test]
fn speeding_up_shortens_the_interval_with_each_food_down_to_half() {
    let rules = Rules { speed_up: true, ..Rules::default() };
    let mut live = LiveGame::new(LiveOptions { rules, ..by_hand(8) });
    assert_eq!(live.interval(), INTERVAL);
    live.configure(LiveOptions {
        drivers: vec![Driver::Pilot(PilotSpec::Cycle)],
        ..live.options().clone()
    });
    wait_until("it eats", || {
        pass(&mut live, INTERVAL / 2);
        live.round().score() == 1
    });
    assert_eq!(live.interval(), INTERVAL * 98 / 100);
    assert_eq!(rules.interval(INTERVAL, 1000), INTERVAL / 2);
}

#[test]
fn three_pilots_play_on_after_the_human_is_out() {
    let pilots = ["ace:1", "five-step", "cycle"].map(|name| name.parse().unwrap());
    let drivers = [Driver::Human].into_iter().chain(pilots).collect();
    let mut live = LiveGame::new(LiveOptions { drivers, start: Start::Centre, ..by_hand(12) });
    turn(&mut live, Up);
    wait_until("the game ends", || {
        pass(&mut live, INTERVAL);
        live.game().outcome().is_some()
    });
    let loss = live.game().loss(Player::One).unwrap();
    assert!(loss.step < live.game().steps());
    assert_eq!(live.game().result_for(Player::One), Some(GameResult::Lost));
}

/// Pilots that share no memory with the game, as in a browser, and that answer at once.
struct Distant(std::sync::Mutex<(PilotRunner, std::collections::VecDeque<Choice>)>);

fn by_post<T: serde::Serialize + serde::de::DeserializeOwned>(message: T) -> T {
    serde_json::from_str(&serde_json::to_string(&message).unwrap()).unwrap()
}

impl PilotLink for Distant {
    fn send(&mut self, request: MoveRequest) {
        let (runner, choices) = self.0.get_mut().unwrap();
        let keep = |choice| {
            choices.push_back(by_post(choice));
            ControlFlow::Continue(())
        };
        let _ = runner.answer(by_post(request), keep).unwrap();
    }

    fn receive(&mut self) -> Option<Result<Choice, PilotError>> {
        self.0.get_mut().unwrap().1.pop_front().map(Ok)
    }
}

#[test]
fn pilots_briefed_in_the_middle_of_a_round_play_as_those_on_a_thread_do() {
    let distant: PilotHost = |options, round| {
        let runner = by_post(Briefing::new(options, round)).into_runner().unwrap();
        Box::new(Distant((runner, Default::default()).into()))
    };
    let level = Level::all().last().unwrap().variant.clone();
    let on_level = LiveOptions { arena: level.arena, rules: level.rules, ..by_hand(6) };
    let rival = vec![Driver::Human, Driver::Pilot(PilotSpec::AceAt(Effort::MIN))];
    let with_rival = LiveOptions { drivers: rival, start: Start::Centre, ..by_hand(12) };
    for options in [by_hand(6), on_level, with_rival] {
        let [near, far] = [pilots_on_a_thread, distant].map(|host| {
            let mut live =
                LiveGame::hosted(LiveOptions { auto_move: false, ..options.clone() }, host);
            for steps in 1..=2 {
                let is_safe = |&heading: &Heading| {
                    let mut game = live.game().clone();
                    game.step(&[heading; 4]);
                    !game.has_crashed(Player::One)
                };
                let safe = [Right, Down, Left, Up].into_iter().find(is_safe).unwrap();
                turn(&mut live, safe);
                wait_until("the move", || {
                    pass(&mut live, Duration::ZERO);
                    live.game().steps() == steps
                });
            }
            let drivers = vec![Driver::Pilot(PilotSpec::AceAt(Effort::MIN)); options.drivers.len()];
            live.configure(LiveOptions { drivers, interval: Duration::ZERO, ..options.clone() });
            wait_until("the game ends", || {
                pass(&mut live, INTERVAL);
                live.game().outcome().is_some()
            });
            assert!(live.game().steps() > 3, "{}", live.round().recording());
            live.round().recording().to_string()
        });
        assert_eq!(near, far);
    }
}
