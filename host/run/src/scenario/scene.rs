//! `[world]`: the scene that a scenario builds.

use super::entity::WrittenEntity;
use super::structure::structure_kind;
use crate::entities::add_entity;
use crate::exactly::Exactly;
use crate::generated::Seeded;
use crate::{Paste, Source};
use anyhow::Result;
use schemars::JsonSchema;
use serde::Deserialize;
use std::path::PathBuf;
use std::sync::Arc;
use tickloom_world::{
    Biome, Biomes, Block, BlockBox, BlockPos, Chunk, Dimension, GameVersion, MAX_COORDINATE, MAX_Y, MIN_Y,
    Snapshot, Structure, Terrain,
};
use toml::Spanned;

/// The sections of 16 × 16 × 16 that a scene's boxes may reach into, added up.
const MAX_SECTIONS: u64 = 1 << 17;

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(deny_unknown_fields)]
pub(crate) struct Scene {
    /// A save, schematic or snapshot to start from.
    #[schemars(with = "String")]
    pub path: Option<Spanned<PathBuf>>,
    /// The generator that makes the ground from `seed`: a bundled id such as end-terrain, a file or a project.
    #[schemars(with = "String")]
    pub terrain: Option<Spanned<String>>,
    /// A sentence for the output, on what the scene assumes.
    pub note: Option<String>,
    /// Whether it only stands in for the user's build, so that `--paste` replaces it as `--world` does.
    pub demo: bool,
    /// The game version that the scene stands for.
    #[schemars(with = "String")]
    pub version: Option<GameVersion>,
    /// Endless layers between two heights, both included.
    #[schemars(with = "Vec<Fill<i32>>")]
    layers: Vec<Spanned<Fill<i32>>>,
    /// Boxes of one block, filled in order.
    #[schemars(with = "Vec<Fill<Exactly<i32, 3>>>")]
    boxes: Vec<Spanned<Fill<Exactly<i32, 3>>>>,
    /// Schematics, pasted in order after the boxes.
    #[schemars(with = "Vec<Paste>")]
    pub pastes: Vec<Spanned<Paste>>,
    /// The biome everywhere.
    #[schemars(with = "Name")]
    biome: Option<Spanned<Name>>,
    /// Other biomes, each between two columns.
    #[schemars(with = "Vec<BiomeArea>")]
    biomes: Vec<Spanned<BiomeArea>>,
    /// The ticks that players have spent in each chunk.
    #[serde(deserialize_with = "tickloom_manifest::typed::deserialize_ticks")]
    #[schemars(extend("type" = ["integer", "string"]))]
    inhabited_time: Option<u64>,
    /// The boxes of structures, such as witch huts and desert pyramids.
    structures: Vec<WrittenStructure>,
    /// In order of joining.
    #[schemars(with = "Vec<WrittenEntity>")]
    players: Vec<Spanned<WrittenEntity>>,
    /// Other entities, as a save would hold them.
    #[schemars(with = "Vec<WrittenEntity>")]
    entities: Vec<Spanned<WrittenEntity>>,
}

/// A block or biome, by its name or its old number.
#[derive(Deserialize, JsonSchema)]
#[serde(untagged, expecting = "a name in quotes, or a number")]
enum Name {
    Text(String),
    Number(u16),
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Fill<Corner> {
    #[schemars(with = "Name")]
    block: Spanned<Name>,
    from: Corner,
    to: Corner,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct BiomeArea {
    #[schemars(with = "Name")]
    biome: Spanned<Name>,
    from: Exactly<i32, 2>,
    to: Exactly<i32, 2>,
    /// The lowest and highest y. With it the area is made of the cells of 4 × 4 × 4 blocks whose middles it holds.
    heights: Option<Exactly<i32, 2>>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct WrittenStructure {
    #[schemars(with = "String", extend("examples" = Structure::kinds().collect::<Vec<_>>()))]
    kind: Spanned<String>,
    from: Exactly<i32, 3>,
    to: Exactly<i32, 3>,
    pieces: Option<Vec<Piece>>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Piece {
    from: Exactly<i32, 3>,
    to: Exactly<i32, 3>,
}

impl Scene {
    pub const KEYS: [&str; 14] = [
        "path",
        "terrain",
        "note",
        "demo",
        "version",
        "layers",
        "boxes",
        "pastes",
        "biome",
        "biomes",
        "inhabited_time",
        "structures",
        "players",
        "entities",
    ];

    /// Builds the scene on the world that its `path` names, on its generator's ground, or else on nothing. `biome` takes the place of its own.
    pub fn build(
        &self,
        source: &Source,
        dimension: Dimension,
        biome: Option<&Biome>,
        stored: Option<Snapshot>,
        ground: Option<&Seeded>,
    ) -> Result<Snapshot> {
        if let Some(terrain) = self.terrain.as_ref().filter(|_| stored.is_some() || !self.layers.is_empty()) {
            return Err(source.error(
                terrain.span(),
                "`terrain` makes all the ground, so it cannot go with `path` or `layers`; build on it with `boxes` or `pastes`",
            ));
        }
        let endless_only = self.layers.first().map(Spanned::span).or(self.biome.as_ref().map(Spanned::span));
        let mut world = match (stored, endless_only) {
            (Some(_), Some(span)) => return Err(source.error(
                span,
                "`layers` and `biome` have no edge, so they cannot go with `path`; use `boxes` or `biomes`",
            )),
            (Some(world), None) => world,
            (None, _) => {
                let filler = self.filler(source, dimension, biome)?;
                let terrain = match ground {
                    Some(ground) => ground.terrain(filler, biome.is_some() || self.biome.is_some()),
                    None => Terrain::endless(filler),
                };
                Snapshot { dimension, terrain, ..Snapshot::default() }
            }
        };
        world.version = self.version.or(world.version);

        let mut sections = 0;
        for fill in &self.boxes {
            let area = checked_box(source, fill, fill.get_ref().from.0, fill.get_ref().to.0, &mut sections)?;
            world.terrain.fill(area, &read(source, &fill.get_ref().block, Block::parse)?)?;
        }
        for written in &self.biomes {
            let BiomeArea { biome, from: Exactly(from), to: Exactly(to), heights } = written.get_ref();
            let [low, high] = heights.as_ref().map_or([MIN_Y, MAX_Y], |heights| heights.0);
            let columns =
                checked_box(source, written, [from[0], 0, from[1]], [to[0], 0, to[1]], &mut sections)?;
            let area = BlockBox::between(
                [columns.min[0], low, columns.min[2]],
                [columns.max[0], high, columns.max[2]],
            );
            paint(&mut world.terrain, area, heights.is_some(), &read(source, biome, Biome::parse)?)?;
        }

        for structure in &self.structures {
            world.structures.push(structure.build(source)?);
        }
        let players = self.players.iter().map(|player| (player, true));
        for (written, is_player) in players.chain(self.entities.iter().map(|entity| (entity, false))) {
            let entity = written
                .get_ref()
                .build(source, is_player)
                .and_then(|entity| entity.map_err(|cause| source.error(written.span(), cause)))?;
            add_entity(&mut world, entity).map_err(|cause| source.error(written.span(), cause))?;
        }
        Ok(world)
    }

    /// Where its `boxes` lie.
    pub fn box_areas(&self) -> Vec<BlockBox> {
        self.boxes.iter().map(|fill| BlockBox::between(fill.get_ref().from.0, fill.get_ref().to.0)).collect()
    }

    fn filler(&self, source: &Source, dimension: Dimension, given: Option<&Biome>) -> Result<Chunk> {
        let biome = self
            .biome
            .as_ref()
            .map_or_else(|| Ok(dimension.usual_biome()), |biome| read(source, biome, Biome::parse))?;
        let mut chunk = Chunk {
            biomes: Arc::new(Biomes::uniform(given.cloned().unwrap_or(biome))),
            inhabited_time: self.inhabited_time.map_or(0, |ticks| i64::try_from(ticks).unwrap_or(i64::MAX)),
            ..Chunk::default()
        };
        for layer in &self.layers {
            let Fill { block, from, to } = layer.get_ref();
            chunk.fill(
                checked_box(source, layer, [0, *from, 0], [15, *to, 15], &mut 0)?,
                &read(source, block, Block::parse)?,
            );
        }
        Ok(chunk)
    }
}

fn read<T, E: ToString>(
    source: &Source,
    name: &Spanned<Name>,
    parse: impl FnOnce(&str) -> Result<T, E>,
) -> Result<T> {
    let parsed = match name.get_ref() {
        Name::Text(text) => parse(text),
        Name::Number(number) => parse(&number.to_string()),
    };
    parsed.map_err(|cause| source.error(name.span(), cause))
}

fn checked_box<T>(
    source: &Source,
    written: &Spanned<T>,
    from: BlockPos,
    to: BlockPos,
    sections: &mut u64,
) -> Result<BlockBox> {
    let area = BlockBox::between(from, to);
    if !area.is_in_world() {
        return Err(source.error(
            written.span(),
            format!("this lies outside the world, which spans ±{MAX_COORDINATE}, and y {MIN_Y} to {MAX_Y}"),
        ));
    }
    *sections = sections
        .saturating_add(BlockBox { min: area.min.map(|n| n >> 4), max: area.max.map(|n| n >> 4) }.volume());
    if *sections > MAX_SECTIONS {
        return Err(source.error(
            written.span(),
            format!(
                "the boxes reach past the limit of {MAX_SECTIONS} sections; for wide ground use `layers`"
            ),
        ));
    }
    Ok(area)
}

/// A chunk keeps one biome for each column until it needs more.
fn paint(terrain: &mut Terrain, area: BlockBox, has_heights: bool, biome: &Biome) -> Result<()> {
    const BOTTOM: i32 = -64;
    const CUBES: i32 = 16 * 96;
    for pos in area.chunks() {
        let chunk = terrain.chunk_mut(pos)?;
        let mut palette = Vec::<Biome>::new();
        let mut entry = |[x, y, z]: BlockPos| {
            let cell = [pos.x << 4 | x, y, pos.z << 4 | z];
            let is_inside = (0..3).all(|axis| (area.min[axis]..=area.max[axis]).contains(&cell[axis]));
            let here = chunk.biomes.at(cell).filter(|_| !is_inside).unwrap_or(biome);
            palette.iter().position(|known| known == here).unwrap_or_else(|| {
                palette.push(here.clone());
                palette.len() - 1
            })
        };
        let has_caves = matches!(*chunk.biomes, Biomes::Cubes { bottom: ..0, .. } | Biomes::Blocks { .. });
        chunk.biomes = Arc::new(if has_heights || has_caves {
            let middle =
                |cube: i32| [(cube & 3) * 4 + 2, BOTTOM + (cube >> 4) * 4 + 2, (cube >> 2 & 3) * 4 + 2];
            let cells = (0..CUBES).map(|cube| entry(middle(cube)) as u16).collect();
            Biomes::Cubes { palette, bottom: BOTTOM, cells }
        } else {
            let cells =
                std::array::from_fn(|column| entry([column as i32 & 15, 64, column as i32 >> 4]) as u8);
            Biomes::Columns { palette, cells: Box::new(cells) }
        });
    }
    Ok(())
}

impl WrittenStructure {
    fn build(&self, source: &Source) -> Result<Structure> {
        let kind =
            structure_kind(self.kind.get_ref()).map_err(|cause| source.error(self.kind.span(), cause))?;
        let bounds = BlockBox::between(self.from.0, self.to.0);
        let listed = |pieces: &Vec<Piece>| {
            pieces.iter().map(|piece| BlockBox::between(piece.from.0, piece.to.0)).collect()
        };
        Ok(Structure { kind, bounds, pieces: self.pieces.as_ref().map_or_else(|| vec![bounds], listed) })
    }
}
