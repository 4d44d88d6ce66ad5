//! Region files: 32 × 32 compressed chunks behind a table of where each lies.

use crate::Error;
use crate::files::{Files, MAX_FILE, Opened, name_of};
use crate::nbt::{Compound, Compression, Document, Fault, MAX_INFLATED};
use crate::newer::{Newer, blame};
use std::cell::OnceCell;
use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use tickloom_world::{ChunkPos, MAX_COORDINATE};

const SECTOR: usize = 4096;
/// Added to the compression's id if the chunk has a file of its own.
const EXTERNAL: u8 = 128;
const MAX_OPEN: usize = 32;

pub const LINEAR: &str = "the regions are in the Linear format of some servers, and only the game's Anvil \
    format can be read. Convert a copy to `.mca` files, as with LinearRegionFileFormatTools";

/// A region's x and z: those of its chunks, shifted right by five.
pub type RegionPos = [i32; 2];

/// The position that a name like `r.-1.0.mca` gives.
pub fn position_of(path: &Path) -> Option<RegionPos> {
    let name = name_of(path);
    let (x, z) = name.strip_prefix("r.")?.strip_suffix(".mca")?.split_once('.')?;
    let region = [x.parse().ok()?, z.parse().ok()?];
    (is_in_world(region) && name == file_name(region)).then_some(region)
}

/// The position that a name like `r.-1.0.linear` gives.
pub fn linear_position_of(path: &Path) -> Option<RegionPos> {
    path.extension().filter(|&extension| extension == "linear")?;
    position_of(&path.with_extension("mca"))
}

/// Whether the region lies within the world's edge, or just beyond it.
pub fn is_in_world(region: RegionPos) -> bool {
    region.iter().all(|coordinate| coordinate.unsigned_abs() <= (MAX_COORDINATE as u32 >> 9) + 2)
}

fn file_name([x, z]: RegionPos) -> String {
    format!("r.{x}.{z}.mca")
}

/// A chunk that cannot be read.
pub struct Unreadable {
    pub error: Error,
    /// False if the chunk may well be sound.
    pub is_damage: bool,
}

impl Unreadable {
    fn new(error: Error, fault: &Fault) -> Self {
        Self { error, is_damage: matches!(fault, Fault::Damaged(_)) }
    }
}

impl From<Unreadable> for Error {
    fn from(unreadable: Unreadable) -> Self {
        unreadable.error
    }
}

/// A folder of region files, each opened when a chunk of it is first asked for.
pub struct Regions {
    files: Arc<Files>,
    folder: PathBuf,
    /// Set if the user named one file, which may have been renamed.
    only: Option<(RegionPos, PathBuf)>,
    /// Set if the save as a whole is newer than any known.
    newer: Option<Newer>,
    /// The latest used comes last.
    open: Mutex<VecDeque<(RegionPos, RegionFile)>>,
}

/// A failure is kept too, since in a zip it takes inflating the whole file to find it.
type RegionFile = Result<Option<Arc<Opened>>, Fault>;

impl Regions {
    pub fn new(files: Arc<Files>, folder: PathBuf, only: Option<(RegionPos, PathBuf)>) -> Self {
        Self { files, folder, only, newer: None, open: Mutex::default() }
    }

    pub fn of_version(self, newer: Option<Newer>) -> Self {
        Self { newer, ..self }
    }

    /// The regions that have a file, in order.
    pub fn list(&self) -> Result<Vec<RegionPos>, Error> {
        let mut regions: Vec<_> = match &self.only {
            Some((region, _)) => vec![*region],
            None => {
                let paths = self.files.list(&self.folder)?;
                paths.filter_map(|path| position_of(&path).or_else(|| linear_position_of(&path))).collect()
            }
        };
        regions.sort_unstable();
        regions.dedup();
        Ok(regions)
    }

    /// The chunks that a region's table lists.
    pub fn chunks(&self, region: RegionPos) -> Result<Vec<ChunkPos>, Unreadable> {
        let path = self.path(region);
        let table = (self.files.read_start(&path, SECTOR))
            .and_then(|start| self.unless_linear(region, start))
            .and_then(|start| table_part(&Opened::Memory(start.unwrap_or_default()), 0, SECTOR))
            .map_err(|fault| blame(self.newer, fault))
            .map_err(|fault| Unreadable::new(Error::of_file(&path, &fault), &fault))?;
        let used = (0..).zip(table.as_chunks().0).filter(|(_, entry)| **entry != [0; 4]);
        Ok(used
            .map(|(slot, _)| ChunkPos { x: region[0] * 32 + slot % 32, z: region[1] * 32 + slot / 32 })
            .collect())
    }

    /// Gives a chunk's tags to `read`, if the chunk is stored.
    pub fn visit<T>(
        &self,
        pos: ChunkPos,
        read: impl FnOnce(Compound<'_>, u8) -> Result<T, Fault>,
    ) -> Result<Option<T>, Unreadable> {
        // However many threads there are, only one at a time holds a huge chunk in memory.
        static HUGE: Mutex<()> = Mutex::new(());
        let turn = OnceCell::new();
        let take_turn = || _ = turn.get_or_init(|| HUGE.lock());
        let visited = self.payload(pos, take_turn).and_then(|payload| {
            let Some((id, bytes)) = payload else { return Ok(None) };
            let inflated = compression(id & !EXTERNAL)?.inflate(&bytes, MAX_INFLATED, take_turn)?;
            drop(bytes);
            let document = Document::parse(inflated)?;
            let root = document.root();
            read(root, id).map(Some).map_err(|fault| blame(Newer::of(root.int("DataVersion")), fault))
        });
        visited.map_err(|fault| {
            let (ChunkPos { x, z }, fault) = (pos, blame(self.newer, fault));
            let remedy = "If the game is saving, try again; if not, restore the file from a backup or keep \
                to an area without this chunk";
            let message = format!(
                "chunk {x}, {z} (at x = {}, z = {}) cannot be read: {}",
                i64::from(x) * 16,
                i64::from(z) * 16,
                fault.with_advice(remedy),
            );
            Unreadable::new(Error::at(&self.path([x >> 5, z >> 5]), message), &fault)
        })
    }

    /// The error for when there is no chunk to be found.
    pub fn empty(&self) -> Error {
        let path = self.only.as_ref().map_or(&self.folder, |only| &only.1);
        Error::at(path, "no chunks are stored here. Name the save's folder, or another region file")
    }

    /// A chunk's compression id and compressed bytes. `on_large` is called before reading more than
    /// the table can count.
    fn payload(&self, pos: ChunkPos, on_large: impl FnOnce()) -> Result<Option<(u8, Vec<u8>)>, Fault> {
        let Some(file) = self.file([pos.x >> 5, pos.z >> 5])? else { return Ok(None) };
        // The table is read afresh each time, since a running game moves chunks about.
        let slot = ((pos.x & 31) + 32 * (pos.z & 31)) as usize;
        let (start, sectors) = match table_part(&file, slot * 4, 4)?[..] {
            [a, b, c, sectors] if [a, b, c, sectors] != [0; 4] => {
                (u32::from_be_bytes([0, a, b, c]) as usize * SECTOR, usize::from(sectors))
            }
            _ => return Ok(None),
        };
        if start < 2 * SECTOR || sectors == 0 {
            return Err("its entry in the file's table is invalid".into());
        }
        let mut bytes = file.read_at(start, sectors * SECTOR)?;
        let Some(&[a, b, c, d, id]) = bytes.first_chunk() else {
            return Err("the file ends before it".into());
        };
        if id & EXTERNAL != 0 {
            on_large();
            let name = format!("c.{}.{}.mcc", pos.x, pos.z);
            let bytes = self.files.read(&self.folder.join(&name))?;
            return Ok(Some((id, bytes.ok_or_else(|| format!("its own file, {name}, is missing"))?)));
        }
        let length = u32::from_be_bytes([a, b, c, d]) as usize;
        // Spigot lets a chunk run on past the 255 sectors that the table can count.
        let room = if sectors == 255 { MAX_FILE } else { sectors * SECTOR };
        if length == 0 || length > room - 4 {
            return Err(format!("its length of {length} bytes does not fit its place in the file").into());
        } else if length + 4 > bytes.len() {
            on_large();
            bytes = file.read_at(start, length + 4)?;
        }
        if bytes.len() < length + 4 {
            return Err("the file ends within it".into());
        }
        bytes.truncate(length + 4);
        bytes.drain(..5);
        Ok(Some((id, bytes)))
    }

    fn path(&self, region: RegionPos) -> PathBuf {
        self.only.as_ref().map_or_else(|| self.folder.join(file_name(region)), |only| only.1.clone())
    }

    /// A region without a file is not missing if it is stored in the other format.
    fn unless_linear<T>(&self, region: RegionPos, file: Option<T>) -> Result<Option<T>, Fault> {
        if file.is_none() && self.files.is_file(&self.path(region).with_extension("linear")) {
            return Err(Fault::Unsupported(LINEAR.to_owned()));
        }
        Ok(file)
    }

    fn file(&self, region: RegionPos) -> RegionFile {
        if self.only.as_ref().is_some_and(|only| only.0 != region) {
            return Ok(None);
        }
        let mut open = self.open.lock().unwrap_or_else(PoisonError::into_inner);
        let file = match open.iter().rposition(|entry| entry.0 == region).and_then(|at| open.remove(at)) {
            Some((_, file)) => file,
            None => (self.files.open(&self.path(region)))
                .and_then(|file| self.unless_linear(region, file.map(Arc::new))),
        };
        open.push_back((region, file.clone()));
        let weight =
            |(_, file): &(_, RegionFile)| file.iter().flatten().map(|file| file.weight()).sum::<usize>();
        while open.len() > MAX_OPEN || open.iter().map(weight).sum::<usize>() > MAX_FILE {
            open.pop_front();
        }
        file
    }
}

/// Part of the table; nothing if the file is empty, as the game often leaves them.
fn table_part(file: &Opened, offset: usize, length: usize) -> Result<Vec<u8>, Fault> {
    let part = file.read_at(offset, length)?;
    if part.len() < length && !file.read_at(0, 1)?.is_empty() {
        return Err("the file ends within its table of chunks".into());
    }
    Ok(part)
}

fn compression(id: u8) -> Result<Compression, Fault> {
    match id {
        1 => Ok(Compression::Gzip),
        2 => Ok(Compression::Zlib),
        3 => Ok(Compression::None),
        4 => Ok(Compression::Lz4),
        127 => Err(Fault::Unsupported(
            "it has a mod's or server's own compression. Have that software convert a copy to zlib"
                .to_owned(),
        )),
        _ => Err(format!("{id} is not a known compression").into()),
    }
}
