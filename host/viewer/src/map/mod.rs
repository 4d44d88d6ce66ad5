//! A world from above, as a picture with its coordinates along the edges.

mod canvas;
mod colours;

use anyhow::{Result, ensure};
use canvas::{Canvas, Colour};
use colours::colour_of;
use std::io::{Read, Write};
use std::path::Path;
use tickloom_formats::OutputKind;
use tickloom_world::{Block, BlockBox, Chunk, ChunkPos, MIN_Y, PLAYER, Snapshot, read_in_batches};

/// In blocks.
pub const MAX_MAP_SIDE: i32 = 4096;
/// A smaller area is magnified to about so many pixels.
const USUAL_PIXELS: i32 = 900;
const MAX_SCALE: i32 = 32;
/// For the labels: to the left, and on the other sides.
const MARGINS: (i32, i32) = (84, 24);
const BACKGROUND: Colour = [24, 26, 30];
const INK: Colour = [225, 228, 232];
const MARKER: Colour = [255, 40, 60];
/// In the picture's text, by which an earlier map is known.
const SOFTWARE: &str = "Tickloom map";

/// The kind of output that a map is.
pub struct MapFile;

impl OutputKind for MapFile {
    fn noun(&self) -> String {
        "map".to_owned()
    }

    fn recognises(&self, path: &Path) -> bool {
        let mut start = [0; 100];
        std::fs::File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
            && start.windows(SOFTWARE.len()).any(|bytes| bytes == SOFTWARE.as_bytes())
    }
}

/// The topmost block of each column of an area.
pub struct Map {
    area: BlockBox,
    /// Row by row from the north: the colour and the y.
    tops: Vec<Option<(Colour, i16)>>,
    is_slice: bool,
    players: Vec<[f64; 3]>,
}

impl Map {
    /// With `slice`, all above that y is cut away. `progress` gets the count of chunks read.
    pub fn read(
        world: &Snapshot,
        area: BlockBox,
        slice: Option<i32>,
        progress: &mut dyn FnMut(usize),
    ) -> Result<Self> {
        let area = BlockBox { max: [area.max[0], slice.unwrap_or(area.max[1]), area.max[2]], ..area };
        let players = world.entities.values().filter(|entity| entity.kind == PLAYER);
        let players = players.map(|player| player.body.pos).collect();
        let mut map = Self { area, tops: Vec::new(), is_slice: slice.is_some(), players };
        let [width, depth] = map.size();
        ensure!(
            width.max(depth) <= MAX_MAP_SIDE,
            "a map is at most {MAX_MAP_SIDE} blocks each way, and this is {width} by {depth}; choose a smaller area"
        );
        map.tops = vec![None; (width * depth) as usize];
        let read =
            |pos| world.terrain.peek_kept(pos).map(|chunk| chunk.map(|chunk| tops(&chunk, area.max[1])));
        let mut done = 0;
        for batch in read_in_batches(area.chunks(), read, |_| 2048) {
            for (ChunkPos { x, z }, tops) in batch? {
                for (index, top) in (0..).zip(tops.into_iter().flatten()) {
                    let (column, row) =
                        (x * 16 + index % 16 - area.min[0], z * 16 + index / 16 - area.min[2]);
                    if (0..width).contains(&column) && (0..depth).contains(&row) {
                        map.tops[(row * width + column) as usize] = top;
                    }
                }
                done += 1;
            }
            progress(done);
        }
        Ok(map)
    }

    /// Whether it shows no block at all.
    pub fn is_empty(&self) -> bool {
        self.tops.iter().all(Option::is_none)
    }

    /// Row by row: first each column's colour and opacity, and then its y in two bytes, the low one first.
    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let [width, depth] = self.size();
        let colours = (0..depth).flat_map(|row| (0..width).map(move |column| self.shaded(column, row)));
        let colours =
            colours.flat_map(|colour| colour.map_or([0; 4], |[red, green, blue]| [red, green, blue, 255]));
        colours.chain(self.tops.iter().flat_map(|top| top.map_or(0, |(_, y)| y).to_le_bytes())).collect()
    }

    /// The pixels along one side of a block.
    pub fn scale(&self) -> i32 {
        (USUAL_PIXELS / self.size()[0].max(self.size()[1])).clamp(1, MAX_SCALE)
    }

    /// North is up.
    pub fn write_png(&self, out: impl Write) -> Result<()> {
        let ([width, depth], scale, (left, top)) = (self.size(), self.scale(), MARGINS);
        let mut canvas = Canvas::new(2 * left + width * scale, 2 * top + depth * scale, BACKGROUND);
        for (row, column) in (0..depth).flat_map(|row| (0..width).map(move |column| (row, column))) {
            if let Some(colour) = self.shaded(column, row) {
                canvas.fill([left + column * scale, top + row * scale], [scale; 2], colour);
            }
        }
        let step = [1, 2, 5, 10, 20, 50].into_iter().find(|step| step * scale >= left).unwrap_or(100);
        let marks =
            |axis: usize| (self.area.min[axis]..=self.area.max[axis]).filter(move |it| it % step == 0);
        for x in marks(0) {
            let across = left + (x - self.area.min[0]) * scale;
            canvas.lighten([across, top - 4], [1, depth * scale + 4]);
            canvas.number(x, [across, top - 17], 0.5, INK);
        }
        for z in marks(2) {
            let down = top + (z - self.area.min[2]) * scale;
            canvas.lighten([left - 4, down], [width * scale + 4, 1]);
            canvas.number(z, [left - 7, down - 5], 1.0, INK);
        }
        for pos in &self.players {
            let [x, z] =
                [0, 2].map(|axis| ((pos[axis] - f64::from(self.area.min[axis])) * f64::from(scale)).floor());
            if (0.0..f64::from(width * scale)).contains(&x) && (0.0..f64::from(depth * scale)).contains(&z) {
                for (half, colour) in [(5, INK), (4, MARKER)] {
                    canvas.fill([left + x as i32 - half, top + z as i32 - half], [2 * half + 1; 2], colour);
                }
            }
        }
        canvas.write_png(out, SOFTWARE)
    }

    fn size(&self) -> [i32; 2] {
        [0, 2].map(|axis| self.area.max[axis] - self.area.min[axis] + 1)
    }

    /// Lit from the north-west. In a slice, what is cut through is dark, so that the rooms stand out.
    fn shaded(&self, column: i32, row: i32) -> Option<Colour> {
        let at = |column: i32, row: i32| self.tops[(row.max(0) * self.size()[0] + column.max(0)) as usize];
        let (colour, y) = at(column, row)?;
        let neighbours = [at(column - 1, row), at(column, row - 1)].into_iter().flatten();
        let rise: i16 = neighbours.map(|(_, other)| (y - other).clamp(-2, 2)).sum();
        let is_cut = self.is_slice && i32::from(y) == self.area.max[1];
        let light = if is_cut { 0.5 } else { 1.0 + 0.07 * f32::from(rise) };
        Some(colour.map(|channel| (f32::from(channel) * light) as u8))
    }
}

/// For each column, at `z * 16 + x`.
fn tops(chunk: &Chunk, highest: i32) -> Vec<Option<(Colour, i16)>> {
    let heights = chunk.height_map(MIN_Y as i16..highest as i16 + 1, Block::is_air);
    let top = |(index, &height): (i32, &i16)| {
        let block = chunk.block([index % 16, i32::from(height) - 1, index / 16]);
        (!block.is_air()).then(|| (colour_of(block.name()), height - 1))
    };
    (0..).zip(heights.iter()).map(top).collect()
}
