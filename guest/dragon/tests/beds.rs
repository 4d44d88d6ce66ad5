//! Beds as a player uses them, the damage that players take, and the two bed kills.

use crate::{failure, play, scene};
use anyhow::Result;
use tickloom_run::{Recipe, Recording, Setup, ignore};
use tickloom_testing::Played;

/// Flat ground up to `top`, with the pillars of a seed.
fn flat(seed: i64, top: i32, rest: &str) -> Recipe {
    let world = format!("seed = {seed}\nlayers = [{{ block = 'end_stone', from = 0, to = {top} }}]");
    let text = format!(
        "plugins = ['dragon']\ndimension = 'end'\nsettings.dragon.pillars = true\n[world]\n{world}\n{rest}"
    );
    Recipe::from_text("flat", &text)
}

fn in_fountain() -> Recipe {
    flat(1, 61, "players = [{ pos = [1.7, 61, 0.5] }]")
        .with_setting("dragon.technique", "one-cycle")
        .with_setting("dragon.spread", 0)
}

fn on_tower() -> Recipe {
    flat(21, 60, "players = [{ pos = [100.5, 61, 0.5] }]")
        .with_setting("dragon.technique", "zero-cycle")
        .with_setting("dragon.first_target", "diagonal")
        .with_setting("dragon.spread", 0)
}

fn blast_ticks(played: &Played) -> Vec<u64> {
    played.all("attack").iter().map(|attack| attack.tick).collect()
}

/// In how many of 40 runs a flag is set.
fn of_forty(recipe: Recipe, flag: &str) -> Result<usize> {
    let (setup, mut count) = (Setup::new(&recipe)?, 0);
    for seed in 0..40 {
        let outcome = setup.start_seeded(seed, Recording::default())?.finish(&mut ignore)?;
        count += usize::from(outcome.answer.measures[flag] == 1.0);
    }
    Ok(count)
}

#[test]
fn the_runner_finds_the_ticks_of_two_known_kills() -> Result<()> {
    let played = play(in_fountain().with_setting("dragon.start_x", 1).with_setting("dragon.start_y", 86))?;
    assert_eq!(blast_ticks(&played), [136, 169, 201, 234, 267]);
    assert_eq!([played.measure("kill_tick"), played.measure("beds")], [267.0, 5.0]);

    let played = play(on_tower().with_setting("dragon.yaw", -168.3).with_setting("streams.dragon", 596_854))?;
    assert_eq!(blast_ticks(&played), [420, 476, 529, 583, 632]);
    played.assert_says("the front diagonal, by M-88, standing at y 95");
    played.assert_says("A kill, with 5 beds.");
    Ok(())
}

#[test]
fn a_one_cycle_kills_when_timed_well_and_never_two_ticks_off() -> Result<()> {
    let at_nearest = |reaction| {
        in_fountain().with_setting("dragon.cue", "nearest").with_setting("dragon.reaction", reaction)
    };
    assert!(of_forty(in_fountain(), "killed")? >= 37);
    assert!(of_forty(at_nearest(0), "killed")? >= 35);
    assert_eq!([of_forty(at_nearest(-2), "killed")?, of_forty(at_nearest(2), "killed")?], [0, 0]);
    Ok(())
}

#[test]
fn a_zero_cycle_kills_seven_times_in_ten_and_says_why_not() -> Result<()> {
    let kills = of_forty(on_tower(), "killed")?;
    assert!((22..=34).contains(&kills), "{kills}");
    assert_eq!(of_forty(on_tower(), "failed.flyaway")?, 40 - kills);
    assert_eq!(of_forty(on_tower().with_mod("ranked"), "killed")?, 40);
    assert!(of_forty(on_tower().with_setting("dragon.reaction", 1), "failed.bed_break")? >= 22);
    assert!(of_forty(on_tower().with_setting("dragon.beds", 3), "failed.out_of_beds")? >= 22);
    Ok(())
}

#[test]
fn a_player_who_dies_kills_nothing() -> Result<()> {
    let played =
        play(in_fountain().with_setting("dragon.hurt_players", true).with_setting("player.health", 2))?;
    assert_eq!(["killed", "survived", "failed.death"].map(|name| played.measure(name)), [0.0, 0.0, 1.0]);
    assert_eq!(blast_ticks(&played).len(), 2);
    Ok(())
}

#[test]
fn a_runner_comes_in_from_afar_in_a_whole_fight() -> Result<()> {
    let played = play(
        Recipe::new("one-cycle")?.with_setting("dragon.start", "fight").with_setting("dragon.spread", 0),
    )?;
    let (approach, last) = (played.measure("approach_tick") as u64, played.outcome.ticks);
    assert_eq!([played.body("player", approach + 100, "z"), played.body("player", last, "z")], [70.5, 0.5]);
    Ok(())
}

/// A player in the open with 100 health, and blasts at these ticks and distances, level with their feet.
fn blasted(blasts: &[(u64, i32)], tags: &str) -> Recipe {
    let event = |(tick, distance): &(u64, i32)| {
        format!("[[events]]\ntick = {tick}\ndo = 'bed'\nblock = [{}, 150, 70]\n", 70 + distance)
    };
    let player = format!("players = [{{ pos = [70.5, 150.5, 70.5], health = 100, tags = {{ {tags} }} }}]");
    scene(30, &format!("{player}\n{}", blasts.iter().map(event).collect::<String>()))
        .with_setting("dragon.hurt_players", true)
        .with_setting("world.difficulty", "normal")
}

#[test]
fn a_blast_hurts_by_difficulty_armour_and_guard() -> Result<()> {
    let one = |tags| blasted(&[(1, 5)], tags);
    for (recipe, lost) in [
        (one(""), 27.0),
        (one("").with_setting("world.difficulty", "easy"), 14.5),
        (one("").with_setting("world.difficulty", "hard"), 40.5),
        (one("").with_setting("world.difficulty", "peaceful"), 0.0),
        (one("").with_setting("dragon.armour", "iron"), 23.76),
        (one("").with_setting("player.mode", "creative"), 0.0),
        (one("'worn.diamond_chestplate' = 1"), 27.0 * (1.0 - 1.6 / 25.0)),
        (one("'effects.resistance' = 1, 'enchantments.blast_protection' = 4"), 27.0 * 0.8 * 0.68),
        (one("AbsorptionAmount = 4.0"), 23.0),
        (blasted(&[(1, 5), (10, 4)], ""), 34.0),
        (blasted(&[(1, 5), (11, 4)], ""), 61.0),
    ] {
        let health = play(recipe)?.measure("player_health");
        assert!((100.0 - health - lost).abs() < 1e-4, "{health} left, and {lost} should be lost");
    }
    let mut unhurt = play(one("").with_setting("dragon.hurt_players", false))?;
    assert_eq!(unhurt.last_body("player").health, 100.0);
    Ok(())
}

/// A player on the ground, who gives these commands in tick 1.
fn by_hand(commands: &[&str]) -> Recipe {
    let events: String =
        commands.iter().map(|keys| format!("[[events]]\ntick = 1\n{}\n", keys.replace("; ", "\n"))).collect();
    scene(2, &format!("players = [{{ pos = [20.5, 63, 20.5] }}]\n{events}"))
}

#[test]
fn beds_and_anchors_stand_until_they_are_clicked() -> Result<()> {
    let (bed, anchor) =
        ("do = 'place-bed'; block = [23, 63, 20]", "do = 'place-anchor'; block = [20, 63, 17]");
    let (click_bed, click_anchor) =
        ("do = 'click'; block = [23, 63, 20]", "do = 'click'; block = [20, 63, 17]");
    let mut placed = play(by_hand(&[bed, anchor, click_anchor]))?;
    assert_eq!([23, 24].map(|x| placed.block([x, 63, 20])), ["white_bed"; 2]);
    assert_eq!(placed.block([20, 63, 17]), "respawn_anchor");
    assert!(placed.all("attack").is_empty());

    play(by_hand(&[bed, click_bed]))?.assert_says("Bed at 24, 63, 20");
    play(by_hand(&[anchor, click_anchor, click_anchor]))?.assert_says("Anchor at 20, 63, 17");
    play(by_hand(&[click_bed]))?.assert_says("found no bed or anchor");
    Ok(())
}

#[test]
fn what_no_player_could_do_is_refused() {
    let wall = "do = 'fill'; block = 'obsidian'; from = [21, 63, 15]; to = [21, 70, 25]";
    let bed = "do = 'place-bed'; block = [23, 63, 20]";
    for (commands, words) in [
        (&["do = 'place-bed'; block = [26, 63, 20]"][..], "within 4.5 blocks"),
        (&["do = 'place-bed'; block = [22, 65, 20]"], "no block beside 22, 65, 20"),
        (&["do = 'place-bed'; block = [22, 62, 20]"], "holds end_stone"),
        (&["do = 'place-anchor'; block = [20, 63, 20]"], "holds the player"),
        (&["do = 'place-bed'; block = [23, 63, 20]; facing = 'west'"], "east and not west"),
        (&["do = 'fill'; block = 'dirt'; from = [24, 63, 20]", bed], "24, 63, 20, which holds dirt"),
        (&[wall, bed], "sees no face"),
        (&[bed, wall, "do = 'click'; block = [23, 63, 20]"], "cannot see 23, 63, 20"),
    ] {
        let message = failure(by_hand(commands));
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn a_height_below_the_pillar_has_no_answer() -> Result<()> {
    let played = play(on_tower().with_setting("dragon.stand", 90))?;
    played.assert_says("no answer for a standing height");
    assert!(!played.outcome.answer.measures.contains_key("killed"));
    Ok(())
}

#[test]
fn the_card_foretells_the_first_target() -> Result<()> {
    let mut sides = Vec::new();
    for seed in 0..12 {
        let recipe = Recipe { ticks: Some(2), ..Recipe::new("seed-card")? }.with_setting("world.seed", seed);
        let played = play(recipe)?;
        let is_front = played.measure("front") == 1.0;
        played.assert_says(if is_front {
            "makes for the front diagonal"
        } else {
            "makes for the back diagonal"
        });
        assert_eq!(
            played.measure("diagonal_pillar"),
            played.measure(if is_front { "pillars.9" } else { "pillars.4" })
        );
        sides.push(is_front);
    }
    assert!(sides.contains(&true) && sides.contains(&false));
    Ok(())
}

#[test]
fn a_setting_that_does_nothing_in_this_fight_is_warned_of() {
    Played::of(&in_fountain().with_setting("dragon.stand", 99))
        .assert_says("dragon.stand is for a zero-cycle");
    Played::of(&in_fountain().with_setting("dragon.yaw", 9))
        .assert_says("dragon.yaw is for a dragon that is new");
}
