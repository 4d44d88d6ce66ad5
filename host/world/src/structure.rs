//! What the generator has built.

use crate::BlockBox;
use serde::Serialize;

/// A generated structure.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Structure {
    /// One of [`Structure::kinds`], or the id that a data pack or a later version gives it.
    pub kind: String,
    /// The overall box.
    pub bounds: BlockBox,
    /// The boxes of its pieces.
    pub pieces: Vec<BlockBox>,
}

impl Structure {
    /// Those that have a spawn list of their own in 1.8.
    pub const WITH_SPAWN_LISTS: [&str; 3] = ["witch_hut", "monument", "fortress"];

    /// The game's kinds, of all versions.
    pub fn kinds() -> impl Iterator<Item = &'static str> {
        let others = "ancient_city bastion_remnant buried_treasure desert_pyramid end_city igloo jungle_pyramid mansion \
            mineshaft mineshaft_mesa nether_fossil ocean_ruin ocean_ruin_cold ocean_ruin_warm pillager_outpost ruined_portal \
            ruined_portal_desert ruined_portal_jungle ruined_portal_mountain ruined_portal_nether ruined_portal_ocean \
            ruined_portal_swamp shipwreck shipwreck_beached stronghold trail_ruins trial_chambers village village_desert \
            village_plains village_savanna village_snowy village_taiga";
        Self::WITH_SPAWN_LISTS.into_iter().chain(others.split(' '))
    }

    /// The kind for an id as any version saves it.
    pub fn kind_of(id: &str) -> String {
        let id = id.to_ascii_lowercase();
        match id.strip_prefix("minecraft:").unwrap_or(&id) {
            "swamp_hut" => "witch_hut",
            "endcity" => "end_city",
            kind => kind,
        }
        .to_owned()
    }

    /// Adds those of `more` that the list lacks. Each chunk that a structure reaches into names it.
    pub fn merge<'a>(list: &mut Vec<Self>, more: impl IntoIterator<Item = &'a Self>) {
        for structure in more {
            if !list
                .iter()
                .rev()
                .any(|known| known.bounds == structure.bounds && known.kind == structure.kind)
            {
                list.push(structure.clone());
            }
        }
    }
}
