//! The rules that no recording covers.

use crate::{perch, perched, play, scene, until};
use anyhow::Result;
use tickloom_run::ignore;

#[test]
fn a_beaten_end_gets_a_rematch_for_less_experience() -> Result<()> {
    let mut played = play(scene(
        400,
        "players = [{ pos = [10.5, 63, 5.5] }]
        boxes = [
            { block = 'bedrock', from = [-3, 62, -3], to = [3, 62, 3] },
            { block = 'end_portal', from = [-1, 62, -1], to = [1, 62, 1] },
            { block = 'bedrock', from = [0, 62, 0], to = [0, 65, 0] },
        ]",
    ))?;
    played.assert_says("rematch: pillars, fountain and 10 crystals");
    assert_eq!([played.block([1, 62, 0]), played.block([42, 70, 0])], ["air", "obsidian"]);

    let kill = played.run.setup().action("move", &[("entity", "ender_dragon"), ("health", "0")])?;
    played.run.act(&kill, &mut ignore)?;
    let mut points = 0;
    played.run.advance_to(700, &mut |event| {
        points += event.get("points").as_i64().unwrap_or(0);
        Ok(())
    })?;
    assert_eq!((points, played.block([0, 66, 0]).as_str()), (500, "air"));
    Ok(())
}

#[test]
fn wings_push_the_player_less_from_close_by_since_1_16_4() -> Result<()> {
    // The middle of the body is at 0.5, 0.
    let push = |version: &str| {
        let world = format!(
            "version = '{version}'\nplayers = [{{ pos = [0.75, 66, 0] }}]\n{}",
            perched("DragonPhase = 7")
        );
        anyhow::Ok(play(scene(1, &world))?.last_body("player").velocity[0])
    };
    assert_eq!([push("1.16.1")?, push("1.16.4")?], [2.0 * 16.0, 2.0 * 10.0]);
    Ok(())
}

#[test]
fn sneaking_and_invisibility_shorten_the_dragons_range() -> Result<()> {
    for (distance, tags, is_noticed) in [
        (18, "", true),
        (18, "Sneaking = true", false),
        (12, "Invisible = true, ArmorPieces = 4", true),
        (12, "Invisible = true, ArmorPieces = 2", false),
        (12, "Invulnerable = true", false),
    ] {
        let world = format!(
            "players = [{{ pos = [{distance}, 63, 0], tags = {{ {tags} }} }}]\n{}",
            perched("DragonPhase = 6")
        );
        let played = play(scene(30, &world))?;
        assert_eq!(played.all_phases().contains(&(26, "SittingAttacking")), is_noticed, "{tags}");
    }
    Ok(())
}

#[test]
fn saved_flags_stop_the_dragon_and_shield_it() -> Result<()> {
    let world = |tags, mode| {
        let hit = "[[events]]\ntick = 5\ndo = 'hit'\namount = 7";
        play(scene(
            9,
            &format!("players = [{{ pos = [9, 63, 0], mode = '{mode}' }}]\n{}\n{hit}", perched(tags)),
        ))
    };
    let mut still = world("NoAI = true", "survival")?;
    assert_eq!((still.all_phases()[0].1, still.measure("health")), ("Hover", 193.0));
    assert_eq!(still.last_body("ender_dragon").pos, [0.5, 66.0, 0.5]);
    assert_eq!(world("Invulnerable = true", "survival")?.measure("health"), 200.0);
    assert_eq!(world("Invulnerable = true", "creative")?.measure("health"), 193.0);
    assert_eq!(world("DragonPhase = 99", "survival")?.all_phases()[0].1, "HoldingPattern");
    Ok(())
}

#[test]
fn the_fight_needs_a_player_and_ticking_chunks() -> Result<()> {
    let deserted = play(until(150, perch().with_setting("player.pos", "500,63,0")))?;
    assert!(deserted.all("state").iter().all(|state| state.get("crystal_count").as_i64() == Some(0)));
    deserted.assert_says("No living player is within 192 blocks");

    let far = "players = [{ pos = [0, 63, 9] }]\nentities = [{ kind = 'minecraft:ender_dragon', pos = [400, 90, 0], health = 9 }]";
    let mut frozen = play(scene(20, far))?;
    assert_eq!(frozen.last_body("ender_dragon").pos, [400.0, 90.0, 0.0]);
    frozen.assert_says("frozen");
    Ok(())
}

#[test]
fn other_blocks_have_their_own_shape_and_resistance() -> Result<()> {
    let mut played = play(scene(
        1,
        "players = [{ pos = [0, 63, 9] }]
        boxes = [
            { block = 'red_bed[facing=east,occupied=false,part=head]', from = [50, 63, 50], to = [50, 63, 50] },
            { block = 'red_bed[facing=east,occupied=false,part=foot]', from = [49, 63, 50], to = [49, 63, 50] },
            { block = 'ender_chest', from = [51, 63, 50], to = [51, 63, 50] },
            { block = 'cobblestone', from = [50, 63, 51], to = [50, 63, 51] },
        ]
        [[events]]\ntick = 1\ndo = 'bed'\nblock = [50, 63, 50]\nfire = false",
    ))?;
    let left = [[49, 63, 50], [51, 63, 50], [50, 63, 51]].map(|cell| played.block(cell));
    assert_eq!(left, ["air", "ender_chest", "air"]);

    // The dragon's eye is at y = 72.8, and so is the player's.
    for (half, is_seen) in [("bottom", true), ("top", false)] {
        let slab =
            format!("boxes = [{{ block = 'stone_slab[type={half}]', from = [8, 72, -3], to = [8, 72, 3] }}]");
        let world =
            format!("{slab}\nplayers = [{{ pos = [12, 71.18, 0.5] }}]\n{}", perched("DragonPhase = 6"));
        assert_eq!(play(scene(1, &world))?.all("first-look")[0].values, [tickloom_run::Value::Flag(is_seen)]);
    }
    Ok(())
}
