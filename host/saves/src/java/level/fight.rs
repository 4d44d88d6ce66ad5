//! The End's fight, under the names of 1.16 whichever version saved it.

use super::capitalised;
use crate::java::entity::{flatten, uuid};
use crate::nbt::{Compound, Tag};
use tickloom_world::{Tags, Value};

const PORTAL: [&str; 2] = ["ExitPortalLocation", "exit_portal_location"];

pub(super) fn add(fight: Compound<'_>, facts: &mut Tags) {
    let mut tags = Tags::new();
    flatten(fight, "", &["DragonUUIDMost", "DragonUUIDLeast", "dragon_uuid"], &mut tags);
    if let Some(id) = ["Dragon", "DragonUUID", "dragon_uuid"].into_iter().find_map(|name| uuid(fight, name)) {
        tags.insert("Dragon".to_owned(), Value::Numbers(id.map(f64::from).into()));
    }
    if let Some(portal) = fight.any(&PORTAL).and_then(Tag::array::<3>) {
        tags.retain(|name, _| !PORTAL.contains(&name.as_str()));
        let names = ["X", "Y", "Z"].map(|axis| format!("ExitPortalLocation.{axis}"));
        tags.extend(names.into_iter().zip(portal.map(|coordinate| Value::Int(coordinate as i64))));
    }
    // Here an empty list says something: that every gateway has been opened.
    if let Some(gateways) = fight.any(&["Gateways", "gateways"]).and_then(|list| list.numbers(0)) {
        tags.insert("Gateways".to_owned(), Value::Numbers(gateways));
    }
    facts
        .extend(tags.into_iter().map(|(name, value)| (format!("DragonFight.{}", capitalised(&name)), value)));
}
