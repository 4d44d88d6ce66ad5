//! The dragon's recordings: scenarios, runs to the perch, and tables.

mod compare;
mod scenario;

use crate::{Score, files, rows};
use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use std::path::Path;
use tickloom_run::internal::Options;
use tickloom_run::{Recipe, Recording, Setup, ignore};

pub fn check(folder: &Path, score: &mut Score) -> Result<()> {
    let scenarios = files(folder, ".trace.csv.gz")?;
    let runs = table::<Perch>(folder, "runs.csv.gz")?;
    let pillars = table::<(i64, [i32; 10])>(folder, "pillars.csv")?;
    let routes = table::<Route>(folder, "routes.csv")?;

    for (mods, label) in
        [(&[][..], ""), (&[tickloom_testing::fixture("dragon")], ", with a pass-through mod")]
    {
        let set_up = |recipe: Recipe| {
            let options = Options { no_default_observers: true, ..Options::default() };
            Setup::with_options(&Recipe { mods: mods.to_vec(), ..recipe }, options)
        };
        // This also compiles the plugins, before several threads want them at once.
        let perch = set_up(Recipe::new("perch-flat")?)?;
        score.check(&format!("dragon scenarios{label}"), &scenarios, |trace| {
            let stem = trace.to_string_lossy().replace(".trace.csv.gz", "");
            let check =
                || compare::run(&set_up(scenario::translate(Path::new(&format!("{stem}.json")))?)?, &stem);
            check().with_context(|| trace.file_name().unwrap_or_default().display().to_string())
        });
        score.check(&format!("dragon runs to the perch{label}"), &runs, |run| run.check(&perch));
        score.check(&format!("dragon pillar seeds{label}"), &pillars, |row| check_pillars(&perch, row));
        score.check(&format!("dragon routes{label}"), &routes, |route| route.check(&perch));
    }

    // No call of the plugin gives these alone, so they go through its source, built natively.
    let vectors = table::<(f64, f64, f64, f32, f32, f32)>(folder, "vectors.csv")?;
    score.check("dragon maths vectors", &vectors, |&(p, q, arctangent, angle, sine, cosine)| {
        ensure!(
            dragon::angle::atan2(p, q).to_bits() == arctangent.to_bits(),
            "the arctangent of {p} and {q}"
        );
        let ours = [tickloom_math::sin(angle), tickloom_math::cos(angle)];
        ensure!(ours.map(f32::to_bits) == [sine, cosine].map(f32::to_bits), "the sine or cosine of {angle}");
        Ok(())
    });
    let arcsines = table::<(usize, f64, f64)>(folder, "atan-table.csv")?;
    score.check("dragon arctangent entries", &arcsines, |&(entry, arcsine, cosine)| {
        ensure!(dragon::angle::ARCSINES.get(entry) == Some(&(arcsine, cosine)), "entry {entry}");
        Ok(())
    });
    Ok(())
}

/// The rows of every file with this name.
fn table<T: DeserializeOwned>(folder: &Path, name: &str) -> Result<Vec<T>> {
    let tables: Result<Vec<_>> = files(folder, name)?.iter().map(|file| rows(file)).collect();
    Ok(tables?.into_iter().flatten().collect())
}

#[derive(Debug, Deserialize)]
struct Perch {
    crystals: u8,
    player: String,
    k: u64,
    approach_tick: f64,
    landing_tick: f64,
    perch_tick: f64,
    strafes: f64,
}

impl Perch {
    fn check(&self, perch: &Setup) -> Result<()> {
        let player = match self.player.as_str() {
            "near" => "10.5,63,5.5",
            "far" => "100.5,63,0.5",
            "tower" => "-34.5,104,-24.5",
            other => anyhow::bail!("nobody knows where the player `{other}` stands"),
        };
        let crystals = match self.crystals {
            10 => "0,1,2,3,4,5,6,7,8,9",
            5 => "0,2,4,6,8",
            0 => "",
            other => anyhow::bail!("nobody knows which {other} pillars have crystals"),
        };
        let setup = perch.with_settings(&[
            ("player.pos", player.to_owned()),
            ("dragon.crystal_pillars", crystals.to_owned()),
            ("dragon.yaw", (137 * self.k % 360).to_string()),
            ("dragon.head_yaw", "0".to_owned()),
            ("streams.dragon", (self.k.wrapping_mul(0x9E37_79B9_7F4A_7C15) as i64).to_string()),
        ])?;
        let measures = setup.start(Recording::default())?.finish(&mut ignore)?.answer.measures;
        let ours = ["approach_tick", "landing_tick", "perch_tick", "strafes"]
            .map(|name| measures.get(name).copied());
        let theirs = [self.approach_tick, self.landing_tick, self.perch_tick, self.strafes].map(Some);
        ensure!(ours == theirs, "{self:?}, but the plugin has {measures:?}");
        Ok(())
    }
}

fn check_pillars(perch: &Setup, &(seed, heights): &(i64, [i32; 10])) -> Result<()> {
    let mut run = perch.with_settings(&[("world.seed", seed)])?.start(Recording::default())?;
    let crystals =
        run.world().entities().into_iter().filter(|entity| &*entity.name.kind == "minecraft:end_crystal");
    let tops: Vec<_> =
        crystals.map(|crystal| crystal.body.pos.map(|coordinate| coordinate.floor() as i32)).collect();
    let ours: Vec<_> = tops.iter().map(|[_, y, _]| y - 1).collect();
    ensure!(ours == heights, "seed {seed} has the heights {heights:?}, but the plugin has {ours:?}");
    for [x, y, z] in tops {
        let below =
            [run.stage().terrain().block([x, y - 1, z])?, run.stage().terrain().block([x, y - 2, z])?];
        let names = below.each_ref().map(|block| block.name());
        ensure!(
            names == ["minecraft:bedrock", "minecraft:obsidian"],
            "seed {seed} has a crystal on {names:?}"
        );
    }
    Ok(())
}

#[derive(Debug, Deserialize)]
struct Route {
    crystal_count: u8,
    start: u8,
    goal: u8,
    route: String,
}

impl Route {
    fn check(&self, perch: &Setup) -> Result<()> {
        let arguments = [("from", self.start), ("to", self.goal), ("crystals", self.crystal_count)];
        let mut ours = None;
        perch.start(Recording::everything().with_hook_calls(false))?.act(
            &perch.action("showroute", &arguments)?,
            &mut |event| {
                if let Some(nodes) = event.get("nodes").as_numbers().filter(|_| event.is("route")) {
                    ours = Some(nodes.iter().map(f64::to_string).collect::<Vec<_>>().join(" "));
                }
                Ok(())
            },
        )?;
        ensure!(ours.as_ref() == Some(&self.route), "{self:?}, but the plugin has {ours:?}");
        Ok(())
    }
}
