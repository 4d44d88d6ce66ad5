//! The two formats that are tables: that of the MPK mod, and that of MPKMacros.

use super::rows::{Macro, Row, Start, angle, held};
use crate::plan::MAX_TICKS;
use csv::{Reader, ReaderBuilder, StringRecord};
use tickloom_movement::Keys;

const MPK_HEADER: &str =
    "X,Y,Z,YAW,PITCH,ANGLE_X,ANGLE_Y,W,A,S,D,SPRINT,SNEAK,JUMP,LMB,RMB,VEL_X,VEL_Y,VEL_Z";
const MPK_MACROS_HEADER: &str = "W,A,S,D,P,N,J,YAW,PITCH,L,R,COUNT";
/// A spreadsheet may have a title and notes above the header.
const LATEST_HEADER: usize = 20;

#[derive(Clone, Copy, PartialEq)]
enum Column {
    Key(char),
    /// The right mouse button: whether it is held, or a number of clicks.
    Clicks,
    Turn,
    Tilt,
    Count,
    /// Says nothing about the keys or the facing.
    Unused,
    Unnamed,
    /// The user's own, for remarks. If it holds keys or numbers, its name is a mistake.
    Unknown,
}

impl Column {
    /// Where `ANGLE_X` holds the turn, `YAW` and `PITCH` do not count.
    fn named(name: &str, has_angles: bool) -> Self {
        match name.trim().to_ascii_uppercase().replace(' ', "_").as_str() {
            letter @ ("W" | "A" | "S" | "D" | "P" | "N" | "J") => Self::Key(letter.as_bytes()[0].into()),
            "SPRINT" => Self::Key('P'),
            "SNEAK" => Self::Key('N'),
            "JUMP" => Self::Key('J'),
            "R" | "RMB" => Self::Clicks,
            "YAW" | "PITCH" if has_angles => Self::Unused,
            "YAW" | "ANGLE_X" => Self::Turn,
            "PITCH" | "ANGLE_Y" => Self::Tilt,
            "COUNT" => Self::Count,
            "L" | "LMB" | "X" | "Y" | "Z" | "VEL_X" | "VEL_Y" | "VEL_Z" | "TICK" => Self::Unused,
            "" => Self::Unnamed,
            _ => Self::Unknown,
        }
    }

    fn is_known(self) -> bool {
        !matches!(self, Self::Unnamed | Self::Unknown)
    }
}

pub fn read(text: &str) -> Result<Macro, String> {
    let (header, mut reader) = find_header(text).ok_or_else(|| {
        format!("the macro has no header that is known; it should be `{MPK_MACROS_HEADER}` or `{MPK_HEADER}`, or the file JSON")
    })?;
    let columns =
        columns(&header).map_err(|cause| format!("line {} of the macro: {cause}", line(text, &header)))?;
    let needed = columns.iter().rposition(|column| column.is_known()).map_or(0, |last| last + 1);
    let mut read = Macro::default();
    // Where keys are left empty for "not held", an empty row could be a tick or a gap.
    let mut gap = None;
    let mut inner_gap = None;
    let mut leaves_keys_empty = false;
    let mut record = StringRecord::new();
    while reader.read_record(&mut record).map_err(|error| format!("the macro cannot be read: {error}"))? {
        if record.iter().all(|cell| cell.trim().is_empty()) {
            gap = gap.or_else(|| (record.len() > 1).then(|| record.clone()));
            continue;
        }
        inner_gap = inner_gap.or(gap.take());
        let location = || format!("line {} of the macro", line(text, &record));
        if record.len() < needed {
            return Err(format!(
                "{}: it has only {} of the header's {needed} cells; fill in the rest",
                location(),
                record.len()
            ));
        }
        let mut keys = Keys::NONE;
        let mut turn = 0.0;
        let mut tilt = 0.0;
        let mut times = 1;
        if read.program.ops.is_empty() {
            read.note = unused_start(&header, &record);
        }
        for (index, cell) in record.iter().enumerate() {
            let column = *columns.get(index).unwrap_or(&Column::Unnamed);
            let cell = if column == Column::Unused { cell } else { cell.trim() };
            let stored = match column {
                Column::Key(letter) => {
                    leaves_keys_empty |= cell.is_empty();
                    held(cell).map(|held| keys.key(letter).into_iter().for_each(|key| *key = held))
                }
                Column::Clicks => {
                    leaves_keys_empty |= cell.is_empty();
                    let clicked = held(cell).or_else(|_| count(cell).map(|clicks| clicks > 0));
                    clicked.map(|clicked| keys.using_item = clicked)
                }
                Column::Turn => angle(cell).map(|degrees| turn = degrees),
                Column::Tilt => angle(cell).map(|degrees| tilt = degrees),
                Column::Count => count(cell).map(|count| times = count),
                Column::Unnamed if !cell.is_empty() => {
                    Err(format!("`{cell:.40}` stands under no heading; name the column, or remove it"))
                }
                Column::Unknown if !cell.is_empty() && (held(cell).is_ok() || angle(cell).is_ok()) => Err(
                    format!("a macro has no such column; remove it, or choose from `{MPK_MACROS_HEADER}`"),
                ),
                Column::Unused | Column::Unnamed | Column::Unknown => Ok(()),
            };
            stored.map_err(|cause| {
                format!(
                    "{}, column {} ({:.40}): {cause}",
                    location(),
                    index + 1,
                    header.get(index).unwrap_or_default()
                )
            })?;
        }
        read.push(keys, turn, tilt, times);
    }
    match inner_gap.filter(|_| leaves_keys_empty) {
        Some(gap) => Err(format!(
            "line {} of the macro is empty; remove it, or put 0 in it for a tick with no keys",
            line(text, &gap)
        )),
        None => Ok(read),
    }
}

/// MPK plays from where the player stands, whatever start the first row has for ParkourCalculator.
fn unused_start(header: &StringRecord, first: &StringRecord) -> Option<String> {
    let number = |wanted: &str| {
        let index = header.iter().position(|name| name.trim().eq_ignore_ascii_case(wanted))?;
        first.get(index)?.trim().replace(',', ".").parse::<f64>().ok()
    };
    let [x, y, z] = [number("X")?, number("Y")?, number("Z")?];
    let [vx, vy, vz] = ["VEL_X", "VEL_Y", "VEL_Z"].map(|name| number(name).unwrap_or(0.0));
    let yaw = (number("YAW")? - number("ANGLE_X")?) as f32;
    ([x, y, z] != [0.0; 3]).then(|| {
        format!(
            "The macro plays from where the player is, as in MPK. For its own start, set \
             player.pos={x},{y},{z}, player.yaw={yaw} and player.velocity={vx},{vy},{vz}."
        )
    })
}

/// The early row that has the most known names, under any separator, and the reader that has just read it.
fn find_header(text: &str) -> Option<(StringRecord, Reader<&[u8]>)> {
    let open = |separator| {
        ReaderBuilder::new()
            .delimiter(separator)
            .has_headers(false)
            .flexible(true)
            .from_reader(text.as_bytes())
    };
    let known =
        |record: &StringRecord| record.iter().filter(|name| Column::named(name, false).is_known()).count();
    let mut best: Option<(usize, u8, usize)> = None;
    for separator in *b",;\t" {
        for (row, record) in open(separator).records().take(LATEST_HEADER).map_while(Result::ok).enumerate() {
            if known(&record) > best.map_or(0, |(most, ..)| most) {
                best = Some((known(&record), separator, row));
            }
        }
    }
    let (_, separator, row) = best?;
    let mut reader = open(separator);
    let header = reader.records().nth(row)?.ok()?;
    Some((header, reader))
}

fn columns(header: &StringRecord) -> Result<Vec<Column>, String> {
    let has_angles = header.iter().any(|name| Column::named(name, true) == Column::Turn);
    let mut columns = Vec::new();
    for name in header {
        let column = Column::named(name, has_angles);
        if column.is_known() && column != Column::Unused && columns.contains(&column) {
            return Err(format!("the column `{name}` is there twice; remove one"));
        }
        columns.push(column);
    }
    Ok(columns)
}

fn count(cell: &str) -> Result<u32, String> {
    let count = if cell.is_empty() { Ok(1) } else { cell.strip_suffix(".0").unwrap_or(cell).parse::<u32>() };
    let count = count.ok().filter(|&count| u64::from(count) <= MAX_TICKS);
    count.ok_or_else(|| {
        format!("`{cell:.40}` is not a count; write a whole number up to {MAX_TICKS}, in digits alone")
    })
}

/// The line on which a record begins. The reader's own count stops before blank lines and the end of a CRLF.
fn line(text: &str, record: &StringRecord) -> usize {
    let rest = &text[record.position().map_or(0, |position| position.byte() as usize)..];
    text[..text.len() - rest.trim_start_matches(['\r', '\n']).len()].lines().count() + 1
}

/// MPK turns by `ANGLE_X`. ParkourCalculator turns by `YAW`, from a facing of 0 and the first row's start.
pub fn write_mpk(rows: impl Iterator<Item = Row>, start: Start) -> String {
    let mut start = Some(start);
    write(MPK_HEADER, rows, |Row { controls, turn, tilt }| {
        let Keys { forward, left, back, right, jump, sprint, sneak, using_item } = controls.keys;
        let (pos, yaw, velocity) = match start.take() {
            Some(Start { pos, velocity: v, yaw, .. }) => ([pos.x, pos.y, pos.z], yaw + turn, [v.x, v.y, v.z]),
            None => ([0.0; 3], turn, [0.0; 3]),
        };
        let keys = [forward, left, back, right, sprint, sneak, jump, false, using_item];
        (pos, [yaw, 0.0, turn, tilt], keys, velocity)
    })
}

pub fn write_mpk_macros(rows: impl Iterator<Item = Row>) -> String {
    write(MPK_MACROS_HEADER, rows, |Row { controls, turn, tilt }| {
        let Keys { forward, left, back, right, jump, sprint, sneak, using_item } = controls.keys;
        ([forward, left, back, right, sprint, sneak, jump], (turn, tilt), [0, u8::from(using_item)], 1)
    })
}

fn write<Cells: serde::Serialize>(
    header: &str,
    mut rows: impl Iterator<Item = Row>,
    mut cells: impl FnMut(Row) -> Cells,
) -> String {
    let mut writer = csv::Writer::from_writer(Vec::new());
    let written = writer
        .write_record(header.split(','))
        .and_then(|()| rows.try_for_each(|row| writer.serialize(cells(row))));
    written.expect("each row fits the header");
    String::from_utf8(writer.into_inner().expect("memory can be written")).expect("the cells are ASCII")
}
