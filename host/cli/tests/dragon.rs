//! The dragon as users meet it: scenarios, mods, saves, and the rules that no recording covers.

use anyhow::Result;
use std::fs::File;
use std::path::Path;
use tempfile::TempDir;
use tickloom_run::{Event, Outcome, Recipe, Recording, Run, Setup, ignore};

/// A finished run with all that it recorded.
struct Played {
    run: Run,
    outcome: Outcome,
    events: Vec<Event>,
}

impl Played {
    fn of(recipe: Recipe) -> Result<Self> {
        let (mut run, mut events) = (Setup::new(&recipe)?.start(Recording::everything())?, Vec::new());
        let outcome = run.finish(&mut |event| {
            events.push(event);
            Ok(())
        })?;
        Ok(Self { run, outcome, events })
    }

    fn all(&self, kind: &str) -> Vec<&Event> {
        self.events.iter().filter(|event| event.is(kind)).collect()
    }

    fn phases(&self) -> Vec<(u64, &str)> {
        self.all("phase").into_iter().map(|event| (event.tick, event.text("to"))).collect()
    }

    fn measure(&self, name: &str) -> f64 {
        self.outcome.answer.measures[name]
    }

    #[track_caller]
    fn assert_says(&self, words: &str) {
        let said = self.all("say").into_iter().map(|event| event.text("text"));
        let lines: Vec<_> = said.chain(self.outcome.answer.lines.iter().map(String::as_str)).collect();
        assert!(lines.iter().any(|line| line.contains(words)), "no `{words}` in {lines:#?}");
    }

    fn body(&mut self, kind: &str) -> tickloom_run::world::Body {
        self.run.stage().roster().into_iter().find(|(name, ..)| name.to_string() == kind).unwrap().1
    }

    fn block(&mut self, cell: [i32; 3]) -> String {
        self.run.stage().terrain().block(cell).unwrap().name().replace("minecraft:", "")
    }
}

fn perch() -> Recipe {
    Recipe::new("perch").unwrap()
}

fn until(ticks: u64, recipe: Recipe) -> Recipe {
    Recipe { ticks: Some(ticks), ..recipe }
}

/// Flat ground with a fountain at y = 62, and whatever `rest` adds to `[world]`.
fn scene(ticks: u64, rest: &str) -> Recipe {
    let ground = "layers = [{ block = 'end_stone', from = 0, to = 62 }]";
    let text =
        format!("plugins = ['dragon']\ndimension = 'end'\nstop.ticks = {ticks}\n[world]\n{ground}\n{rest}");
    Recipe::from_text("scene", &text)
}

/// A dragon on the fountain, facing north.
fn perched(tags: &str) -> String {
    format!(
        "entities = [{{ kind = 'minecraft:ender_dragon', pos = [0.5, 66, 0.5], health = 200, tags = {{ {tags} }} }}]"
    )
}

fn unpacked_snapshot() -> Result<TempDir> {
    let archive =
        Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/recordings/dragon/snapshot/seed-1-tick-300.tar.gz");
    let folder = TempDir::new()?;
    tar::Archive::new(flate2::read::GzDecoder::new(File::open(archive)?)).unpack(&folder)?;
    Ok(folder)
}

fn failure(recipe: Recipe) -> String {
    format!("{:#}", Played::of(recipe).err().expect("the run fails"))
}

#[test]
fn the_checker_gives_each_phase_its_time_and_cause() -> Result<()> {
    let recorded = perch()
        .with_setting("streams.dragon", 0)
        .with_setting("dragon.yaw", 0)
        .with_setting("dragon.head_yaw", 0);
    let played = Played::of(recorded.with_setting("phase-checker.walls", true))?;
    played.assert_says("0:00.00  tick 0      The dragon is now in phase HoldingPattern (#0)");
    played.assert_says("0:42.95  tick 859    The dragon is now in phase LandingApproach (#2): landing roll 0 of 13 (7.7% chance");
    played.assert_says("The dragon is now colliding with a wall");
    played.assert_says("The dragon is no longer colliding with a wall");
    played.assert_says("The dragon perched at 1:27.20 (tick 1744), and made no strafes.");
    played.assert_says("one possible fight");
    assert_eq!(
        played.outcome.answer.overlays[0].shapes.iter().filter(|shape| !shape.label.is_empty()).count(),
        24
    );
    Ok(())
}

#[test]
fn the_bed_kills_are_timed_as_in_the_game() -> Result<()> {
    for (name, healths, kill, death) in
        [("one-cycle", [143.0, 84.0, 27.0], 227.0, 427.0), ("zero-cycle", [133.0, 72.0, 11.0], 203.0, 649.0)]
    {
        let played = Played::of(Recipe::new(name)?)?;
        let ours: Vec<_> =
            played.all("attack").iter().filter_map(|event| event.get("health").as_f64()).collect();
        assert_eq!(ours[..3], healths);
        assert_eq!((played.measure("kill_tick"), played.measure("death_tick")), (kill, death));
    }
    Ok(())
}

#[test]
fn death_opens_the_portal_and_a_gateway_and_lays_the_egg() -> Result<()> {
    let mut played = Played::of(Recipe::new("one-cycle")?)?;
    assert_eq!([played.block([1, 60, 0]), played.block([0, 64, 0])], ["end_portal", "dragon_egg"]);
    assert_eq!(
        played.all("fill").iter().filter(|fill| fill.text("block").contains("end_gateway")).count(),
        1
    );
    assert_eq!(
        played.all("experience").iter().filter_map(|orb| orb.get("points").as_i64()).sum::<i64>(),
        12_000
    );
    Ok(())
}

#[test]
fn a_beaten_end_gets_a_rematch_for_less_experience() -> Result<()> {
    let mut played = Played::of(scene(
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
fn old_dive_changes_only_the_lift() -> Result<()> {
    let digest = |recipe| Played::of(until(300, recipe))?.run.digest();
    assert_eq!(digest(perch().with_mod("old-dive"))?, digest(perch().with_setting("dragon.lift", 0.1))?);
    assert_ne!(digest(perch().with_mod("old-dive"))?, digest(perch())?);
    Ok(())
}

#[test]
fn always_perch_passes_the_first_roll_and_stacks_with_old_dive() -> Result<()> {
    let alone = Played::of(perch().with_mod("always-perch"))?;
    let both = Played::of(perch().with_mod("always-perch").with_mod("old-dive"))?;
    for played in [&alone, &both] {
        let rolls: Vec<_> =
            played.all("draw").into_iter().filter(|draw| draw.text("purpose") == "landing roll").collect();
        assert_eq!((rolls.len(), rolls[0].tick as f64), (1, played.measure("approach_tick")));
    }
    alone.assert_says("which a mod turned into a pass");
    let descent = |played: &Played| played.measure("perch_tick") - played.measure("landing_tick");
    assert!(descent(&both) < descent(&alone));
    Ok(())
}

#[test]
fn a_deadline_forces_the_approach() -> Result<()> {
    let played = Played::of(perch().with_mod("perch-deadline").with_setting("perch-deadline.ticks", 300))?;
    assert_eq!(played.measure("approach_tick"), 300.0);
    played.assert_says("the deadline of 0:15.00 passed");
    Ok(())
}

#[test]
fn a_mod_adds_a_twelfth_phase_that_is_saved_by_name() -> Result<()> {
    let recipe = perch().with_mod("fountain-lap").with_mod("always-perch");
    let played = Played::of(recipe.clone())?;
    let (ticks, names): (Vec<_>, Vec<_>) = played.phases().into_iter().skip(2).unzip();
    assert_eq!(names, ["LandingApproach", "FountainLap", "Landing", "SittingScanning"]);
    played.assert_says("now in phase FountainLap (#11)");

    let file = tempfile::NamedTempFile::new()?;
    Played::of(until(ticks[1] + 5, recipe))?.run.save(&mut file.as_file())?;
    let without = Recipe { without: vec!["fountain-lap".to_owned()], ..perch().with_world(file.path()) };
    assert!(failure(without).contains("saved in the phase FountainLap"));
    Ok(())
}

#[test]
fn a_moved_origin_takes_the_whole_fight_along() -> Result<()> {
    let home = Played::of(perch().with_mod("always-perch"))?;
    let mut moved = Played::of(
        perch().with_mod("always-perch").with_mod("moved-origin").with_setting("player.pos", "74.5,63,-26.5"),
    )?;
    assert_eq!(moved.phases(), home.phases());
    let [x, y, z] = moved.body("ender_dragon").pos;
    assert!((x - 64.5).hypot(y - 66.0).hypot(z + 31.5) < 1.0);
    assert_eq!(
        [moved.block([64, 65, -32]), moved.block([106, 70, -32]), moved.block([0, 65, 0])],
        ["bedrock", "obsidian", "air"]
    );

    let outside = perch().with_mod("moved-origin").with_setting("moved-origin.x", 29_999_999);
    assert!(failure(outside).contains("a mod on the hook `origin` gave 29999999, -32"));
    Ok(())
}

#[test]
fn a_run_resumes_with_the_same_bits_from_any_tick() -> Result<()> {
    let endless =
        until(3000, perch().with_setting("stop.phase", "").with_setting("player.pos", "5.5,63,3.5"));
    let modded = endless
        .clone()
        .with_mod("fountain-lap")
        .with_mod("perch-deadline")
        .with_setting("perch-deadline.ticks", 500);
    let snapshot = unpacked_snapshot()?;
    let reset = perch()
        .with_world(snapshot.path().join("world"))
        .with_setting("player.pos", "10,5")
        .with_setting("dragon.saved", "reset");
    for (recipe, stride) in
        [(Recipe::new("one-cycle")?, 23), (endless, 97), (modded, 211), (until(60, reset), 13)]
    {
        let mut unbroken = Setup::new(&recipe)?.start(Recording::text())?;
        let answer = unbroken.finish(&mut ignore)?.answer;

        // Each leg resumes the one before, so whatever any save loses shows at the end.
        let file = tempfile::NamedTempFile::new()?;
        let mut run = Setup::new(&recipe)?.start(Recording::text())?;
        for tick in (0..unbroken.tick()).step_by(stride) {
            run.advance_to(tick, &mut ignore)?;
            let mut bytes = Vec::new();
            run.save(&mut bytes)?;
            std::fs::write(&file, bytes)?;
            let mut resumed = recipe.clone().with_world(file.path());
            resumed.settings.retain(|(key, _)| key.starts_with("stop."));
            run = Setup::new(&resumed)?.start(Recording::text())?;
        }
        assert_eq!(run.finish(&mut ignore)?.answer, answer);
        assert_eq!(run.digest()?, unbroken.digest()?);
    }
    Ok(())
}

#[test]
fn tracing_changes_nothing() -> Result<()> {
    let recipe = until(2500, perch().with_setting("stop.phase", "").with_mod("always-perch"));
    let mut quiet = Setup::new(&recipe)?.start(Recording::default())?;
    quiet.finish(&mut ignore)?;
    assert_eq!(quiet.digest()?, Played::of(recipe)?.run.digest()?);
    Ok(())
}

#[test]
fn the_checkers_commands_answer_straight_after_a_resume() -> Result<()> {
    let mut recipe = perch().with_setting("streams.dragon", 0);
    recipe.scenario.text +=
        "[[events]]\ntick = 51\ndo = 'showpathnodes'\n[[events]]\ntick = 51\ndo = 'showpathtarget'\n";
    let file = tempfile::NamedTempFile::new()?;
    Played::of(until(50, recipe.clone()))?.run.save(&mut file.as_file())?;
    for played in
        [Played::of(until(60, recipe.clone()))?, Played::of(until(60, recipe.with_world(file.path())))?]
    {
        played.assert_says("Node 12 is at   40, 100,    0 (middle ring)");
        played.assert_says("over node 15");
    }
    Ok(())
}

#[test]
fn a_saved_dragon_carries_on_or_is_reset_as_in_the_game() -> Result<()> {
    let snapshot = unpacked_snapshot()?;
    let recipe = until(25, perch().with_world(snapshot.path().join("world")));
    assert!(failure(recipe.clone()).contains("player.pos"));

    let recipe = recipe.with_setting("player.pos", "10,5");
    let mut saved = Played::of(until(0, recipe.clone()))?;
    saved.assert_says("carried on from its saved tags, in HoldingPattern with 162 health and 10 crystals");
    assert_eq!(saved.body("ender_dragon").pos, [-34.53285528438743, 108.67406789039684, 38.69549016494455]);
    assert!(saved.all("fill").is_empty());

    let mut reset = Played::of(recipe.with_setting("dragon.saved", "reset"))?;
    assert_eq!(reset.phases(), [(0, "HoldingPattern"), (20, "Hover"), (20, "HoldingPattern")]);
    let new = reset.body("ender_dragon#2");
    assert!(new.health == 200.0 && (new.pos[1] - 128.0).abs() < 1.0);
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
        anyhow::Ok(Played::of(scene(1, &world))?.body("player").velocity[0])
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
        let played = Played::of(scene(30, &world))?;
        assert_eq!(played.phases().contains(&(26, "SittingAttacking")), is_noticed, "{tags}");
    }
    Ok(())
}

#[test]
fn saved_flags_stop_the_dragon_and_shield_it() -> Result<()> {
    let world = |tags, mode| {
        let hit = "[[events]]\ntick = 5\ndo = 'hit'\namount = 7";
        Played::of(scene(
            9,
            &format!("players = [{{ pos = [9, 63, 0], mode = '{mode}' }}]\n{}\n{hit}", perched(tags)),
        ))
    };
    let mut still = world("NoAI = true", "survival")?;
    assert_eq!((still.phases()[0].1, still.measure("health")), ("Hover", 193.0));
    assert_eq!(still.body("ender_dragon").pos, [0.5, 66.0, 0.5]);
    assert_eq!(world("Invulnerable = true", "survival")?.measure("health"), 200.0);
    assert_eq!(world("Invulnerable = true", "creative")?.measure("health"), 193.0);
    assert_eq!(world("DragonPhase = 99", "survival")?.phases()[0].1, "HoldingPattern");
    Ok(())
}

#[test]
fn the_fight_needs_a_player_and_ticking_chunks() -> Result<()> {
    let deserted = Played::of(until(150, perch().with_setting("player.pos", "500,63,0")))?;
    assert!(deserted.all("state").iter().all(|state| state.get("crystal_count").as_i64() == Some(0)));
    deserted.assert_says("No living player is within 192 blocks");

    let far = "players = [{ pos = [0, 63, 9] }]\nentities = [{ kind = 'minecraft:ender_dragon', pos = [400, 90, 0], health = 9 }]";
    let mut frozen = Played::of(scene(20, far))?;
    assert_eq!(frozen.body("ender_dragon").pos, [400.0, 90.0, 0.0]);
    frozen.assert_says("frozen");
    Ok(())
}

#[test]
fn other_blocks_have_their_own_shape_and_resistance() -> Result<()> {
    let mut played = Played::of(scene(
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
        assert_eq!(
            Played::of(scene(1, &world))?.all("first-look")[0].values,
            [tickloom_run::Value::Flag(is_seen)]
        );
    }
    Ok(())
}
