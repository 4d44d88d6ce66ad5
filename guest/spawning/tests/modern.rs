//! The spawner of 1.18.2 and later: versions, places, mods, and the rules that no recording covers.

use crate::{assert_refused, bundled, flats, on_save, play, set};
use anyhow::Result;
use tickloom_run::{Recipe, Recording, Setup};
use tickloom_testing::{Played, fixture, shared};
use tickloom_world::{CELLS, Lighting};

/// The flats under the rules of a version.
fn flats_of(version: &str, more: &str, settings: &str) -> Recipe {
    flats(more, &format!("world.version={version}; {settings}"))
}

fn spawns(recipe: Recipe, mob: &str) -> f64 {
    let played = play(recipe).unwrap();
    played.outcome.answer.measures.get(&format!("spawns{mob}")).copied().unwrap_or(0.0)
}

#[test]
fn the_version_chooses_the_plugin() -> Result<()> {
    let setup = Setup::new(&flats("", "stop.ticks=1"))?;
    for (version, words) in [
        ("1.8.9", "vanilla 1.8's"),
        ("26.2", "as recorded from the game"),
        ("1.20.4", "1.20.4 itself was not recorded"),
    ] {
        Played::finish(setup.with_settings(&[("world.version", version)])?.start(Recording::text())?)?
            .assert_says(words);
    }
    for version in ["1.9", "1.18.1", "26.4"] {
        assert_refused(flats_of(version, "", ""), "--any-version");
    }
    play(flats("", "").with_mod("spawning-modern"))?.assert_says("vanilla 26.2's");
    play(Recipe { any_version: true, ..flats_of("1.16.5", "", "") })?.assert_says("vanilla 1.8's");
    Ok(())
}

#[test]
fn mobs_come_with_their_versions() {
    let cases = [
        ("swamp", ".bogged", "1.20.6", "1.21.1"),
        ("desert", ".parched", "1.21.10", "1.21.11"),
        ("plains", ".zombie_horse", "1.21.10", "1.21.11"),
    ];
    for (biome, mob, before, since) in cases {
        let layers = "boxes = [{ block = 'grass_block', from = [-130, 4, -130], to = [140, 4, 140] }]";
        let settings = format!("world.biome={biome}; spawning.lifetime=1; stop.ticks=300");
        let [before, since] =
            [before, since].map(|version| spawns(flats_of(version, layers, &settings), mob));
        assert!(before == 0.0 && since > 0.0, "{mob}: {before} and {since}");
    }
}

#[test]
fn the_nethers_limit_of_light_follows_the_version() {
    // The cell has block light 10.
    let lamp = "boxes = [{ block = 'glowstone', from = [55, 5, 0], to = [55, 5, 0] }]";
    for (version, words) in
        [("1.18.2", "too bright: enderman"), ("1.19.2", "enderman 100%"), ("1.19.4", "too bright: enderman")]
    {
        let settings = "world.biome=warped_forest; spawning.why=50,5,0; stop.ticks=0";
        play(flats_of(version, lamp, settings)).unwrap().assert_says(words);
    }
}

#[test]
fn the_ends_sky_costs_an_open_platform_nearly_half() {
    let [dark, lit] = ["1.21.7", "1.21.10"].map(|version| {
        let played = play(bundled(
            "enderman-farm",
            2000,
            &format!("world.version={version}; spawning.boxes.farm.lifetime=1"),
        ))
        .unwrap();
        let [lost, crowded, spawned] =
            ["lost.too_bright", "lost.crowded", "spawns"].map(|name| played.measure(name));
        lost / (lost + crowded + spawned)
    });
    assert!(dark == 0.0 && (lit - 15.0 / 32.0).abs() < 0.02, "{dark} and {lit}");
}

#[test]
fn the_bundled_farms_give_their_mobs() -> Result<()> {
    let farms = [
        ("creeper-farm", "creeper", 1.0),
        ("swamp-slimes", "slime", 1.0),
        ("enderman-farm", "enderman", 1.0),
        ("wither-skeleton-farm", "wither_skeleton", 1.0),
        ("gold-farm", "zombified_piglin", 0.95),
    ];
    for (farm, mob, share) in farms {
        let played = play(bundled(farm, 4000, ""))?;
        let (own, all) =
            (played.measure(&format!("boxes.farm.spawns.{mob}")), played.measure("boxes.farm.spawns"));
        assert!(own > 0.0 && own >= share * all, "{farm}: {own} of {all}");
    }
    Ok(())
}

#[test]
fn slabs_and_tinted_glass_keep_the_sky_out() {
    for (roof, words) in [
        ("oak_slab", "sky light 0"),
        ("oak_stairs[half=top]", "sky light 0"),
        ("tinted_glass", "sky light 0"),
        ("glass", "sky light 15"),
    ] {
        let roof = format!("boxes = [{{ block = '{roof}', from = [30, 8, -20], to = [70, 8, 20] }}]");
        play(flats_of("26.2", &roof, "spawning.why=50,5,0; stop.ticks=0")).unwrap().assert_says(words);
    }
}

#[test]
fn exempt_mobs_neither_count_nor_despawn() -> Result<()> {
    let cases = [
        ("26.2", "", true),
        ("26.2", "PersistenceRequired = true", false),
        ("26.2", "SavedWithin = 'minecraft:oak_boat'", false),
        ("26.2", "leash = [0, 0, 0]", false),
        ("1.21.11", "leash = [0, 0, 0]", true),
    ];
    for (version, tag, counts) in cases {
        let zombie =
            format!("entities = [{{ kind = 'zombie', pos = [150, 5, 8], health = 20, tags = {{ {tag} }} }}]");
        let mut played =
            play(flats_of(version, &zombie, "spawning.caps.monster=1; world.day_time=6000; stop.ticks=1"))?;
        assert_eq!(
            (played.measure("cap_full.monster") == 1.0, played.count("zombie") == 0),
            (counts, counts),
            "{version} {tag}"
        );
    }
    Ok(())
}

#[test]
fn nothing_spawns_in_a_chunk_that_the_border_cuts() -> Result<()> {
    let played = play(flats_of("26.2", "", "world.border=8,8,100; spawning.despawn=false"))?;
    let world = played.run.world();
    let farthest = world.entities().iter().map(|mob| (mob.body.pos[0] - 8.0).abs()).fold(0.0, f64::max);
    assert!((30.0..40.0).contains(&farthest), "{farthest}");
    Ok(())
}

#[test]
fn a_mod_on_each_hook_changes_the_run() -> Result<()> {
    let recipe = flats_of("26.2", "", "stop.ticks=300").with_mod(&fixture("spawning"));
    let plain = play(recipe.clone())?.digest;
    let hooks = "mobs spawn-list cap start-cell pack-size mob-rule despawn passes player-cap wander pick placement room finish-draw finish";
    for hook in hooks.split(' ') {
        assert_ne!(play(recipe.clone().with_setting("spawning-fixture.bend", hook))?.digest, plain, "{hook}");
    }
    let capped = play(recipe.with_setting("spawning-fixture.bend", "cap"))?;
    assert_eq!(capped.digest, play(flats_of("26.2", "", "stop.ticks=300; spawning.caps.monster=5"))?.digest);
    Ok(())
}

#[test]
fn the_bundled_mods_bring_back_older_rules() -> Result<()> {
    let lamp = "boxes = [{ block = 'glowstone', from = [62, 5, 0], to = [62, 5, 0] }]";
    let lit = flats_of("26.2", lamp, "spawning.why=50,5,0; stop.ticks=0");
    play(lit.clone())?.assert_says("Nothing spawns there");
    play(lit.with_mod("dim-torches"))?.assert_says("These spawn there");

    let hut = flats_of("26.2", "", "spawning.lifetime=1; spawning.lists.all.monster=witch:1:1-1");
    let (single, packs) = (spawns(hut.clone(), ".witch"), spawns(hut.with_mod("witch-packs"), ".witch"));
    assert!(single > 0.0 && packs > 1.5 * single, "{single} and {packs}");
    Ok(())
}

#[test]
fn lists_take_sizes_and_what_the_game_lacks_is_named() -> Result<()> {
    let [small, large] = ["1-1", "8-8"].map(|size| {
        spawns(
            flats_of("26.2", "", &format!("spawning.lifetime=1; spawning.lists.all.monster=blaze:1:{size}")),
            ".blaze",
        )
    });
    assert!(large > 1.2 * small, "{small} and {large}");
    assert_refused(flats("", "spawning.lists.all.monster=zombie:1:2-4"), "in 1.8 all packs have one size");
    play(flats_of("26.2", "", "world.biome=terralith:orchid_swamp"))?
        .assert_says("terralith:orchid_swamp, which these rules lack, is taken for swamp");
    Ok(())
}

#[test]
fn a_place_that_cannot_be_given_is_refused() {
    for (setting, words) in [
        ("world.height=5", "this moves a schematic"),
        ("world.structure=fortress", "there is none"),
        ("world.structure=fortres", "did you mean `fortress`"),
        ("world.biome=swampy", "did you mean"),
        ("world.version=new", "not a game version"),
    ] {
        assert_refused(flats("", setting), words);
    }
}

#[test]
#[ignore = "needs TICKLOOM_SHARED"]
fn a_real_slime_farm_is_told_where_it_works() -> Result<()> {
    let farm = on_save("farm", "schematics/slime-farm-3-regions.litematic", 3000, "world.slime_chunk=false");
    let nowhere = play(farm.clone())?;
    nowhere.assert_says("Player: there is none, so one waits at");
    let hint = nowhere.outcome.answer.lines.iter().find(|line| line.contains("in a swamp")).expect("a hint");
    let settings = Vec::from_iter(hint.split("--set ").skip(1)).join(";");
    assert!(spawns(set(farm, &format!("{settings}; world.day_time=18000")), ".slime") > 0.0, "{hint}");
    Ok(())
}

#[test]
#[ignore = "needs TICKLOOM_SHARED"]
fn real_worlds_run_with_nothing_typed() {
    for world in [
        "schematics/mob-farm.litematic",
        "schematics/sponge-v3-all-blocks.schem",
        "eras/1.21.1-region",
        "eras/26.1.2-new-layout",
    ] {
        let played = play(on_save("farm", world, 200, "")).unwrap();
        assert!(played.measure("tries") > 0.0, "{world}");
    }
    let paper = on_save("farm", "end/1.16.1-paper", 1, "world.version=26.2; world.difficulty=normal");
    play(paper).unwrap().assert_says("which spawns mobs differently");
}

#[test]
#[ignore = "needs TICKLOOM_SHARED"]
fn computed_light_is_the_stored_light() -> Result<()> {
    let terrain = "reference/spawning-modern/terrain";
    for world in [
        &format!("{terrain}/overworld"),
        &format!("{terrain}/nether"),
        "saves/eras/1.21.1-region",
        "saves/eras/26.1.2-new-layout",
    ] {
        let mut snapshot = Recipe::new("farm")?.with_world(shared(world)).open_world()?;
        let (stored, terrain) = (snapshot.lighting(), &mut snapshot.terrain);
        let (mut cells, mut differing) = (0, 0);
        for pos in terrain.positions()? {
            let is_lit =
                |pos| terrain.peek(pos).is_ok_and(|chunk| chunk.is_some_and(|chunk| chunk.light.is_some()));
            if !pos.around(1).all(is_lit) {
                continue;
            }
            let theirs = terrain.light(pos, stored)?.unwrap();
            let ours = terrain.light(pos, Lighting { ignores_stored: true, ..stored })?.unwrap();
            for &y in theirs
                .sections
                .keys()
                .filter(|y| terrain.peek(pos).unwrap().unwrap().sections.contains_key(y))
            {
                let all = (0..CELLS as i32).map(|at| [at & 15, y * 16 + (at >> 8), at >> 4 & 15]);
                differing += all
                    .filter(|&cell| ours.at(cell, stored.has_sky) != theirs.at(cell, stored.has_sky))
                    .count();
                cells += CELLS;
            }
        }
        println!("{world}: {differing} of {cells} cells differ");
        assert!(cells > 0 && differing * 1000 <= cells, "{world}: {differing} of {cells} cells differ");
    }
    Ok(())
}
