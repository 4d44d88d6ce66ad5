//! Sweeps of `perch-flat` against the distributions that were measured in the game.

use crate::support::Workdir;
use crate::{items, number};
use serde::Deserialize;
use serde_json::Value as Json;

const SUMMARY: &str = include_str!("../../../../guest/dragon/recordings/summary.csv");
/// In standard errors. Of the 117 figures that are checked, chance alone puts one past it once in 130 times.
const TOLERANCE: f64 = 4.0;

#[derive(Debug, Deserialize)]
struct Measured {
    crystals: u8,
    player: String,
    measure: String,
    runs: f64,
    mean: f64,
    sd: f64,
    p25: f64,
    p50: f64,
    p75: f64,
}

/// `TICKLOOM_SEEDS=20000` makes the sweep as large as the game's.
#[test]
fn perch_as_it_comes() {
    let seeds = std::env::var("TICKLOOM_SEEDS").unwrap_or("3000".to_owned());
    check(10, "near", &format!("--seeds 0..{seeds}"));
}

#[test]
fn perch_from_other_places_and_with_fewer_crystals() {
    let players = [("near", "10.5,63,5.5"), ("far", "100.5,63,0.5"), ("tower", "-34.5,104,-24.5")];
    for (crystals, setting) in [(10, "crystals=10"), (5, "crystal_pillars=0,2,4,6,8"), (0, "crystals=0")] {
        for (player, pos) in players.into_iter().skip(usize::from(crystals == 10)) {
            check(crystals, player, &format!("--seeds 0..300 --set dragon.{setting} --set player.pos={pos}"));
        }
    }
}

fn check(crystals: u8, player: &str, options: &str) {
    let mut summary = csv::Reader::from_reader(SUMMARY.as_bytes());
    let all = summary.deserialize::<Measured>().map(Result::unwrap);
    let theirs: Vec<_> = all.filter(|it| it.crystals == crystals && it.player == player).collect();
    assert_eq!(theirs.len(), 4);

    let limits = theirs.iter().flat_map(|it| [it.p25, it.p50, it.p75]);
    let by: String = limits.map(|limit| format!(" --by {limit}")).collect();
    let sweep = Workdir::new().json(&format!("sweep perch-flat {options}{by}"));
    for game in theirs {
        let ours = &sweep["groups"][0]["measures"][&game.measure];
        assert_eq!(ours["n"], sweep["runs"]);
        let margin = TOLERANCE * (1.0 / number(&ours["n"]) + 1.0 / game.runs).sqrt();
        assert!((number(&ours["mean"]) - game.mean).abs() < margin * game.sd, "{game:?}\n{ours}");
        // Strafes take so few values that a quartile says little about the odds.
        if game.measure != "strafes" {
            for (limit, share) in [(game.p25, 0.25f64), (game.p50, 0.5), (game.p75, 0.75)] {
                let is_it = |odds: &&Json| number(&odds["at_most"]) == limit;
                let odds = number(&items(&ours["by"]).iter().find(is_it).unwrap()["odds"]);
                assert!((odds - share).abs() < margin * (share * (1.0 - share)).sqrt(), "{game:?}\n{ours}");
            }
        }
    }
}
