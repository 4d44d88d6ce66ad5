//! The spawner as farm designers meet it: scenarios, settings, mods, saves, and the rules that no recording covers.

use anyhow::Result;
use std::fs::File;
use std::io::{Write, stderr};
use std::path::Path;
use tickloom_run::{Outcome, Recipe, Recording, Run, Setup, ignore};

/// Endless stone at midnight, with the player a little above it.
const FLATS: &str = r#"
plugins = ["spawning"]
[stop]
ticks = 100
[world]
day_time = 18000
rules.doDaylightCycle = false
players = [{ pos = [8.5, 30, 8.5] }]
layers = [{ block = "stone", from = 0, to = 4 }]
"#;

struct Played {
    run: Run,
    outcome: Outcome,
}

impl Played {
    fn of(recipe: Recipe) -> Result<Self> {
        let mut run = Setup::new(&recipe)?.start(Recording::text())?;
        Ok(Self { outcome: run.finish(&mut ignore)?, run })
    }

    fn measure(&self, name: &str) -> f64 {
        self.outcome.answer.measures[name]
    }

    #[track_caller]
    fn assert_says(&self, words: &str) {
        let lines = self.outcome.answer.lines.join("\n");
        assert!(
            Vec::from_iter(lines.split_whitespace()).join(" ").contains(words),
            "no `{words}` in\n{lines}"
        );
    }

    fn count(&mut self, kind: &str) -> usize {
        self.run.stage().roster().iter().filter(|(name, ..)| name.kind.ends_with(kind)).count()
    }
}

/// Adds settings written as `KEY=VALUE`, with `;` between them.
fn set(recipe: Recipe, settings: &str) -> Recipe {
    let pairs = settings.split(';').filter_map(|setting| setting.trim().split_once('='));
    pairs.fold(recipe, |recipe, (key, value)| recipe.with_setting(key, value))
}

fn bundled(name: &str, ticks: u64, settings: &str) -> Recipe {
    set(Recipe { ticks: Some(ticks), ..Recipe::new(name).unwrap() }, settings)
}

/// `more` goes on from `[world]`.
fn flats(more: &str, settings: &str) -> Recipe {
    set(Recipe::from_text("flats", &format!("{FLATS}{more}")), settings)
}

/// A real save, which the project does not keep.
fn on_save(scenario: &str, save: &str, ticks: u64, settings: &str) -> Option<Recipe> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/saves").join(save);
    if !path.exists() {
        writeln!(stderr(), "skipped: there is no {}", path.display()).unwrap();
    }
    path.exists().then(|| bundled(scenario, ticks, settings).with_world(path))
}

#[track_caller]
fn assert_refused(recipe: Recipe, words: &str) {
    let message = format!("{:#}", Played::of(recipe).err().expect("the run is refused"));
    assert!(message.contains(words), "no `{words}` in\n{message}");
}

#[test]
fn the_farm_is_the_recorded_one() -> Result<()> {
    let mut played = Played::of(bundled("farm", 2, "streams.spawner=1037; streams.mob-seeds=5091"))?;
    assert_eq!(played.run.stage().take_stream(0, "spawner")?, 0x6d81_9a54_ebc2);
    played.assert_says("Those in farm (-8,5,-8 to 23,12,23) die at once");
    played.assert_says("vanilla 1.8's");
    Ok(())
}

#[test]
fn the_funnel_accounts_for_every_try() -> Result<()> {
    let played = Played::of(flats("", "spawning.lifetime=10; spawning.animals=false; world.spawn=50,5,50"))?;
    let measures = &played.outcome.answer.measures;
    let lost: f64 =
        measures.iter().filter(|(name, _)| name.starts_with("lost.")).map(|(_, count)| count).sum();
    assert_eq!(played.measure("tries"), 100.0 * 225.0 * 12.0);
    // Riders and mounts come on top of the tries that succeed.
    assert!((0.0..20.0).contains(&(played.measure("spawns") - (played.measure("tries") - lost))));
    for rule in ["cap_full", "start_solid", "too_near", "no_floor", "too_bright", "no_slime_chunk"] {
        assert!(played.measure(&format!("lost.{rule}")) > 0.0, "{rule}");
    }
    Ok(())
}

#[test]
fn a_low_farm_beats_a_high_one() -> Result<()> {
    let rate = |name| anyhow::Ok(Played::of(bundled(name, 600, ""))?.measure("boxes.farm.spawns_per_hour"));
    assert!(rate("farm")? > 15.0 * rate("farm-high")?);
    Ok(())
}

#[test]
fn unlit_caves_fill_the_cap_and_are_named() -> Result<()> {
    let farm = |settings| Played::of(bundled("farm-over-caves", 4000, settings));
    let (low, high) = (farm("")?, farm("player.pos=8.5,200,8.5")?);
    assert!(low.measure("cap_full.monster") > 0.8 && high.measure("cap_full.monster") < 0.1);
    assert!(high.measure("boxes.farm.spawns_per_hour") > 5.0 * low.measure("boxes.farm.spawns_per_hour"));
    low.assert_says("The places to light, worst first");
    let worst = low.outcome.answer.lines.iter().find_map(|line| line.split_once("around ")).unwrap().1;
    let why = format!("spawning.why={}", worst.split(' ').next().unwrap());
    Played::of(bundled("farm-over-caves", 0, &why))?.assert_says("zombie 100%");
    Ok(())
}

#[test]
fn structures_and_slime_chunks_give_their_mobs() -> Result<()> {
    let hut = Played::of(bundled("witch-hut", 3000, ""))?;
    assert!(hut.measure("boxes.hut.spawns.witch") > 10.0);
    assert_eq!(hut.measure("boxes.hut.spawns.witch"), hut.measure("boxes.hut.spawns"));
    assert_eq!(
        Played::of(bundled("witch-hut", 1000, "world.structures=false; spawning.weights.witch=0"))?
            .measure("spawns.witch"),
        0.0
    );

    let slimes = Played::of(bundled("slime-chunk", 6000, ""))?;
    assert!(slimes.measure("boxes.slime_chunk.spawns.slime") > 10.0);
    slimes.assert_says("Nothing spawned in next_chunk");
    slimes.assert_says("not a slime chunk: slime");

    let fortress = Played::of(bundled("fortress", 600, ""))?;
    assert!(
        fortress.measure("boxes.bridges.spawns.blaze") > 0.0
            && fortress.measure("spawns.wither_skeleton") > 0.0
    );
    Ok(())
}

#[test]
fn the_end_has_only_endermen() -> Result<()> {
    let played = Played::of(Recipe::from_text("end", &format!("dimension = 'end'{FLATS}")))?;
    assert!(played.measure("spawns") > 70.0);
    assert_eq!(played.measure("spawns.enderman"), played.measure("spawns"));
    played.assert_says("Where the spawns cluster");
    Ok(())
}

#[test]
fn one_cell_gets_a_plain_answer() -> Result<()> {
    let answers = [
        ("0,5,0", "zombie 100%"),
        ("0,5,0", "no room among the blocks: enderman"),
        ("-8,5,0", "spider, enderman"),
        ("0,4,0", "it is a full block. For the top of that block, ask about 0,5,0"),
        ("0,14,0", "too bright"),
        ("0,6,0", "no floor to spawn on"),
        ("8,30,8", "14.0 blocks from a player, and must be 24"),
        ("0,100,0", "no pack starts at that height"),
        ("300,1,0", "too far from the 15 × 15 chunks"),
        ("0,-5,0", "from y 0 to 255"),
    ];
    let setup = Setup::new(&bundled("farm", 0, ""))?;
    for (cell, words) in answers {
        let mut run = setup.with_settings(&[("spawning.why", cell)])?.start(Recording::text())?;
        Played { outcome: run.finish(&mut ignore)?, run }.assert_says(words);
    }
    Ok(())
}

#[test]
fn spawn_proofing_is_as_the_docs_say() -> Result<()> {
    let mut answers = Vec::new();
    Setup::new(&Recipe::new("spawn-proofing")?)?.start(Recording::text())?.finish(&mut |event| {
        let line = event.text("text");
        answers.extend(line.contains(" there").then(|| ["zombie", "spider"].map(|mob| line.contains(mob))));
        Ok(())
    })?;
    let (both, none, spiders) = ([true; 2], [false; 2], [false, true]);
    assert_eq!(answers, [both, both, none, none, both, none, both, spiders, none]);
    Ok(())
}

#[test]
fn bad_input_is_named() {
    let faults = [
        ("world.difficulty=peaceful", "its difficulty is peaceful"),
        ("world.rules.doMobSpawning=false", "doMobSpawning is off"),
        ("player.mode=spectator", "player.pos"),
        ("spawning.boxes.sky.area=0,50,0,9,59,9", "the box `sky` (0,50,0 to 9,59,9) is empty"),
        ("spawning.boxes.pit.lifetime=5", "the box `pit` has no area"),
        ("spawning.weights.zombi=5", "there is no mob `zombi`; did you mean `zombie`?"),
        ("spawning.weights.giant=5", "no list holds `giant`"),
        ("spawning.visit_limits.crepper=5", "did you mean `creeper`?"),
        ("spawning.lists.plains.monster=zombie:5 husk:5", "there is no mob `husk`"),
        ("spawning.lists.plain.monster=zombie:5", "did you mean `plains`?"),
        ("spawning.lists.monument.water=squid:5", "only a monster list"),
        ("spawning.lists.swamp.water=; spawning.lists.134.water=", "the same list"),
        ("spawning.lists.plains.monster=zombie:0 spider:0", "the weights sum to zero"),
        ("spawning.weights.bat=0", "the weights in the ambient list of plains sum to zero"),
        ("spawning.date=31-10", "not a month and a day"),
        ("spawning.monsters=false; spawning.animals=false", "both monsters and animals off"),
    ];
    for (settings, words) in faults {
        assert_refused(flats("", settings), words);
    }
}

#[test]
fn settings_change_the_rules() -> Result<()> {
    let tick =
        |settings: &str| Played::of(flats("", &format!("stop.ticks=5; spawning.lifetime=1; {settings}")));
    let plain = tick("")?;
    assert_eq!(tick("spawning.packs=2; spawning.pack_size=20")?.measure("tries"), 5.0 * 225.0 * 40.0);
    assert!(tick("spawning.distances.spawn=100")?.measure("spawns") < 0.75 * plain.measure("spawns"));
    assert_eq!(tick("spawning.weights.creeper=0")?.measure("spawns.creeper"), 0.0);
    let pigmen = |more| {
        tick(&format!("spawning.lists.all.monster=zombie_pigman:1; {more}"))
            .map(|it| it.measure("spawns.zombie_pigman"))
    };
    assert!(pigmen("")? > 2.0 * pigmen("spawning.visit_limits.zombie_pigman=1")?);

    let dark = |date: &str| {
        Played::of(bundled("farm", 100, &format!("spawning.date={date}"))).map(|it| it.measure("spawns.bat"))
    };
    assert!(dark("11-03")? > 1.2 * dark("11-04")?);

    let kept = |settings| Played::of(flats("", settings)).map(|mut it| it.count(":zombie"));
    assert!(kept("spawning.caps.monster=700")? > 4 * kept("")?);
    assert_eq!(kept("spawning.distances.despawn=20")?, 0);
    Ok(())
}

#[test]
fn nothing_spawns_beyond_the_world_border() -> Result<()> {
    let mut played = Played::of(flats("", "world.border=8,8,41"))?;
    assert!(played.measure("lost.outside_border") > 0.0 && played.count(":zombie") > 0);
    assert_eq!(played.measure("tries"), 100.0 * 9.0 * 12.0);
    assert!(
        played
            .run
            .stage()
            .roster()
            .iter()
            .all(|(_, body, ..)| (body.pos[0] - 8.0).abs().max((body.pos[2] - 8.0).abs()) <= 20.5)
    );
    Ok(())
}

#[test]
fn saved_mobs_count_only_if_loaded_and_not_persistent() -> Result<()> {
    let is_full = |x: i32, tags: &str, settings: &str| {
        let zombies = format!(
            "entities = [{}]",
            format!("{{ kind = 'zombie', pos = [{x}, 5, 8], tags = {{ {tags} }} }},").repeat(71)
        );
        Played::of(flats(&zombies, &format!("stop.ticks=1; {settings}")))
            .map(|it| it.measure("cap_full.monster") == 1.0)
    };
    assert!(is_full(170, "", "")?);
    assert!(!is_full(170, "PersistenceRequired = 1", "")?);
    assert!(!is_full(170, "", "spawning.view_distance=9")?);
    assert!(is_full(1000, "", "world.spawn=900,5,8")?);
    Ok(())
}

#[test]
fn only_updated_and_wild_mobs_despawn() -> Result<()> {
    let entities = "entities = [
        { kind = 'witch', pos = [140, 5, 8] }, { kind = 'ghast', pos = [150, 5, 8] }, { kind = 'cow', pos = [140, 5, 0] },
        { kind = 'wolf', pos = [140, 5, 4] }, { kind = 'ocelot', pos = [140, 5, 2], tags = { OwnerUUID = 'somebody' } }]";
    let left = |ticks: u32| {
        let mut played = Played::of(flats(
            entities,
            &format!("stop.ticks={ticks}; spawning.caps.monster=0; spawning.animals=false"),
        ))?;
        anyhow::Ok([":witch", ":ghast", ":cow", ":wolf", ":ocelot"].map(|kind| played.count(kind)))
    };
    assert_eq!(left(2400)?, [0, 1, 1, 1, 1]);
    assert_eq!(left(2401)?, [0, 1, 1, 0, 1]);
    Ok(())
}

#[test]
fn a_minecart_is_in_the_way_and_an_item_is_not() -> Result<()> {
    let spawns = |kind: &str| {
        let carpet: String = (0..64)
            .map(|at| format!("{{ kind = '{kind}', pos = [{}.5, 5, {}.5] }},", 40 + at / 8, at % 8))
            .collect();
        let settings = "stop.ticks=400; spawning.lifetime=1; spawning.boxes.yard.area=40,5,0,47,5,7";
        Played::of(flats(&format!("entities = [{carpet}]"), settings))
            .map(|it| it.measure("boxes.yard.spawns"))
    };
    assert_eq!(spawns("chest_minecart")?, 0.0);
    assert!(spawns("item")? > 0.0);
    Ok(())
}

#[test]
fn the_spawner_follows_players_blocks_and_weather() -> Result<()> {
    let far = "spawning.boxes.far.area=1000,5,1000,1040,5,1040";
    Played::of(flats("", far))?.assert_says("more than 7 chunks from every player");
    let moved = Played::of(flats("[[events]]\ntick = 50\ndo = 'move'\npos = [1000, 40, 1000]", far))?;
    assert!(moved.measure("boxes.far.spawns") > 0.0);

    let yard = "spawning.lifetime=1; spawning.boxes.yard.area=40,5,0,70,5,30";
    let slabs =
        "[[events]]\ntick = 51\ndo = 'fill'\nblock = 'stone_slab'\nfrom = [40, 5, 0]\nto = [70, 5, 30]";
    let before = Played::of(flats("", &format!("{yard}; stop.ticks=50")))?.measure("boxes.yard.spawns");
    assert!(before > 0.0);
    assert_eq!(Played::of(flats(slabs, yard))?.measure("boxes.yard.spawns"), before);

    let storm = |ticks| {
        flats(
            "[[events]]\ntick = 1\ndo = 'weather'\nto = 'thunder'",
            &format!("world.day_time=6000; stop.ticks={ticks}"),
        )
    };
    assert_eq!(Played::of(storm(94))?.measure("spawns.zombie"), 0.0);
    assert!(Played::of(storm(100))?.measure("spawns.zombie") > 0.0);
    Ok(())
}

#[test]
fn a_run_is_the_same_resumed_or_traced() -> Result<()> {
    let events = "[[events]]\ntick = 40\ndo = 'move'\npos = [100, 9, 60]\n\
        [[events]]\ntick = 41\ndo = 'weather'\nto = 'rain'\n\
        [[events]]\ntick = 60\ndo = 'fill'\nblock = 'glowstone'\nfrom = [60, 7, 0]\nto = [70, 7, 30]";
    let settings = "stop.ticks=900; spawning.boxes.yard.area=40,5,0,90,5,50; spawning.boxes.yard.lifetime=30";
    let recipe = flats(events, settings);
    let mut whole = Played::of(recipe.clone())?;

    let mut traced = Setup::new(&recipe)?.start(Recording::everything())?;
    let overlays = traced.finish(&mut ignore)?.answer.overlays;
    assert_eq!(traced.digest()?, whole.run.digest()?);
    assert!(overlays.iter().any(|overlay| overlay.name == "spawn density" && overlay.shapes.len() > 100));

    let folder = tempfile::tempdir()?;
    for tick in [0, 1, 39, 40, 59, 700] {
        let file = folder.path().join(format!("{tick}.snapshot"));
        Played::of(Recipe { ticks: Some(tick), ..recipe.clone() })?.run.save(&mut File::create(&file)?)?;
        let mut resumed = Played::of(recipe.clone().with_world(file))?;
        assert_eq!(
            (resumed.run.digest()?, &resumed.outcome.answer),
            (whole.run.digest()?, &whole.outcome.answer),
            "{tick}"
        );
        let state =
            |played: &mut Played| played.run.snapshot().map(|snapshot| snapshot.progress.unwrap().plugins);
        assert!(state(&mut resumed)? == state(&mut whole)?, "{tick}");
    }
    Ok(())
}

#[test]
fn a_mod_adds_a_mob_with_its_own_rule() -> Result<()> {
    let scene = "biomes = [{ biome = 'desert', from = [0, -200], to = [200, 200] }]
        boxes = [{ block = 'stone', from = [40, 9, 0], to = [70, 9, 30] }]";
    let settings = "spawning.boxes.roofed.lifetime=1; spawning.boxes.plains.lifetime=1; spawning.lifetime=1; \
        spawning.boxes.roofed.area=40,5,0,70,5,30; spawning.boxes.plains.area=-99,5,0,-1,5,99";
    let played = Played::of(flats(scene, settings).with_mod("desert-husks"))?;
    assert!(played.measure("spawns.husk") > 100.0 && played.measure("boxes.roofed.spawns.zombie") > 0.0);
    assert_eq!(played.measure("boxes.roofed.spawns.husk") + played.measure("boxes.plains.spawns.husk"), 0.0);
    let by_day =
        Played::of(flats(scene, "world.day_time=6000; spawning.why=90,5,0").with_mod("desert-husks"))?;
    assert_eq!(by_day.measure("spawns.husk"), 0.0);
    by_day.assert_says("witch, husk");
    Ok(())
}

#[test]
fn a_mod_picks_the_start_height() -> Result<()> {
    // One start in 6 is on the ground, where it was one in 16.
    let recipe = flats("", "spawning.lifetime=1");
    let gain = Played::of(recipe.clone().with_mod("modern-start-height"))?.measure("spawns")
        / Played::of(recipe)?.measure("spawns");
    assert!((2.4..2.9).contains(&gain), "{gain}");
    Ok(())
}

#[test]
fn blocks_that_came_later_get_a_stated_stand_in() -> Result<()> {
    let blocks = [
        ("deepslate", "stone", true),
        ("cherry_slab[type=top]", "oak_slab", true),
        ("crimson_slab[type=bottom]", "oak_slab", false),
        ("tinted_glass", "glass", false),
    ];
    for (block, stand_in, is_floor) in blocks {
        let floor = format!("boxes = [{{ block = '{block}', from = [40, 4, 0], to = [70, 4, 30] }}]");
        let mut played =
            Played::of(flats(&floor, "spawning.lifetime=1; spawning.boxes.yard.area=40,5,0,70,5,30"))?;
        assert_eq!(played.measure("boxes.yard.spawns") > 0.0, is_floor, "{block}");
        assert_eq!(played.run.stage().stand_ins()?[0].taken_for, stand_in);
    }
    Ok(())
}

#[test]
fn real_structures_give_their_mobs() -> Result<()> {
    let cases = [
        ("farm", "1.8-witch-hut-tall", "player.pos=8051,100,3588", "witch_hut", "witch"),
        ("farm", "1.8-witch-hut", "player.pos=83,100,1732; world.difficulty=normal", "witch_hut", "witch"),
        ("farm", "1.8-monument-fortress", "player.pos=-728,90,-184", "monument", "guardian"),
        ("fortress", "1.8-monument-fortress", "player.pos=-360,100,-184", "fortress", "blaze"),
    ];
    for (scenario, save, settings, structure, mob) in cases {
        let settings =
            format!("{settings}; world.day_time=14000; spawning.lifetime=1; spawning.animals=false");
        let Some(recipe) = on_save(scenario, &format!("overworld/{save}"), 4000, &settings) else { continue };
        let played = Played::of(recipe)?;
        assert!(played.measure(&format!("boxes.{structure}.spawns.{mob}")) > 0.0, "{save}");
        if mob == "guardian" {
            assert_eq!(
                played.measure(&format!("boxes.{structure}.spawns.{mob}")),
                played.measure(&format!("spawns.{mob}"))
            );
        }
        if played.measure("missing_chunks") > 0.0 || save == "1.8-witch-hut-tall" {
            played.assert_says("of the 225 chunks in which mobs spawn");
        }
    }
    Ok(())
}

#[test]
fn on_a_real_save_caves_lower_the_rate() -> Result<()> {
    let Some(recipe) = on_save("farm", "overworld/1.8-player", 2000, "") else { return Ok(()) };
    let (capped, free) = (Played::of(recipe.clone())?, Played::of(set(recipe, "spawning.lifetime=1"))?);
    assert!(capped.measure("cap_full.monster") > 0.9);
    assert!(capped.measure("spawns_per_hour") < 0.1 * free.measure("spawns_per_hour"));
    capped.assert_says("All leave only by despawning");
    Ok(())
}

#[test]
fn real_saves_that_cannot_answer_say_why() {
    let faults = [
        ("1.8-witch-hut", "player.pos=83,100,1732", "peaceful"),
        ("1.8-witch-hut-tall", "", "has no player"),
        ("1.8-monument-fortress", "", "outside the stored world"),
    ];
    for (save, settings, words) in faults {
        on_save("farm", &format!("overworld/{save}"), 1, settings)
            .into_iter()
            .for_each(|recipe| assert_refused(recipe, words));
    }
}
