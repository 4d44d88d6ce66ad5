//! A world's facts, under the names that `wit/world/facts.wit` lists.

use super::{Level, fight, generator, rules};
use crate::Error;
use crate::files::Files;
use crate::java::folders::DimensionFolders;
use crate::nbt::{Compound, Document, Tag};
use tickloom_world::{Dimension, Tags, Value};

impl Level {
    /// The facts of one dimension of this level's world.
    pub fn facts(
        &self,
        files: &Files,
        folders: &DimensionFolders,
        dimension: Dimension,
    ) -> Result<Tags, Error> {
        let data = self.data();
        // Each of these files may be large, so none is held past the statement that reads it.
        let moved = |name: &str| folders.data(files, &format!("minecraft/{name}.dat"));
        let mut facts = Tags::new();

        generator::add(
            contents(&moved("world_gen_settings")?).or_else(|| data.compound("WorldGenSettings")),
            data,
            dimension,
            &mut facts,
        );

        let old = || data.any(&["game_rules", "GameRules"])?.compound();
        if let Some(saved) = contents(&moved("game_rules")?).or_else(old) {
            rules::add(saved, &mut facts);
        }

        let path = folders.world.join("dimensions/minecraft/the_end/data/minecraft/ender_dragon_fight.dat");
        let old = || {
            data.get("DragonFight").or_else(|| data.at(&["DimensionData", "1", "DragonFight"]))?.compound()
        };
        if let Some(saved) = contents(&files.document(&path)?).or_else(old) {
            fight::add(saved, &mut facts);
        }

        let mut set =
            |name: &str, value: Option<Value>| facts.extend(value.map(|value| (name.to_owned(), value)));
        let int = |tag: Option<Tag<'_>>| tag?.int().map(Value::Int);
        set("difficulty", difficulty(data));
        set("spawn", spawn(data));
        set("server_brands", brands(data));
        set("time", int(data.get("Time")));

        let clock = |clocks: Compound<'_>| int(clocks.at(&["minecraft:overworld", "total_ticks"]));
        let day_time = contents(&moved("world_clocks")?).and_then(clock);
        set("day_time", day_time.or_else(|| int(data.any(&["DayTime", "Time"]))));

        let mut set_weather = |saved: Compound<'_>| {
            set("weather", weather(saved));
            set("rain_time", int(saved.any(&["rainTime", "rain_time"])));
            set("thunder_time", int(saved.any(&["thunderTime", "thunder_time"])));
        };
        set_weather(contents(&moved("weather")?).unwrap_or(data));

        let file = moved("world_border")?
            .map_or_else(|| folders.data(files, "world_border.dat"), |f| Ok(Some(f)))?;
        set("border", border(contents(&file).unwrap_or(data)));
        Ok(facts)
    }
}

fn contents(file: &Option<Document>) -> Option<Compound<'_>> {
    file.as_ref()?.root().compound("data")
}

fn difficulty(data: Compound<'_>) -> Option<Value> {
    const NAMES: [&str; 4] = ["peaceful", "easy", "normal", "hard"];
    let name = match data.at(&["difficulty_settings", "difficulty"]).and_then(Tag::text) {
        Some(saved) => NAMES.into_iter().find(|name| *name == saved),
        None => NAMES.get(usize::try_from(data.int("Difficulty")?).ok()?).copied(),
    };
    name.map(Value::from)
}

fn brands(data: Compound<'_>) -> Option<Value> {
    let Some(Tag::List(list)) = data.get("ServerBrands") else { return None };
    let brands = Vec::from_iter(list.take(16).filter_map(Tag::text).filter(|brand| brand.len() <= 64));
    (!brands.is_empty()).then(|| Value::Text(brands.join(", ")))
}

fn spawn(data: Compound<'_>) -> Option<Value> {
    let old = || ["SpawnX", "SpawnY", "SpawnZ"].into_iter().map(|name| data.get(name)?.float()).collect();
    finite(data.at(&["spawn", "pos"]).and_then(Tag::array::<3>).map(Vec::from).or_else(old)?)
}

/// The flag for thunder keeps changing in dry weather too, and then means nothing.
fn weather(saved: Compound<'_>) -> Option<Value> {
    Some(Value::from(match (saved.int("raining")?, saved.int("thundering").unwrap_or(0)) {
        (0, _) => "clear",
        (_, 0) => "rain",
        _ => "thunder",
    }))
}

fn border(saved: Compound<'_>) -> Option<Value> {
    let names = [["BorderCenterX", "center_x"], ["BorderCenterZ", "center_z"], ["BorderSize", "size"]];
    finite(names.iter().map(|names| saved.any(names)?.float()).collect::<Option<_>>()?)
}

fn finite(numbers: Vec<f64>) -> Option<Value> {
    numbers.iter().all(|number| number.is_finite()).then_some(Value::Numbers(numbers))
}
