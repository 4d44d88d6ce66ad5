//! The present-day id of an entity that was saved under an older one.

use crate::nbt::Compound;

const MAX_ID: usize = 256;

/// The entity's id today. A mod's id from before 1.11 gets the namespace `unknown`.
pub(super) fn present_day(entity: Compound<'_>) -> Option<String> {
    for_id(&entity.text("id")?, entity)
}

/// The same for an entity whose id is kept apart from its tags.
pub(super) fn for_id(id: &str, entity: Compound<'_>) -> Option<String> {
    if !(1..=MAX_ID).contains(&id.len()) {
        return None;
    }
    let name = match id.split_once(':') {
        Some(("minecraft", name)) => name.to_owned(),
        Some(_) => return Some(id.to_owned()),
        None if id.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b'_') => snake_case(id),
        None => return Some(format!("unknown:{id}")),
    };
    // Only the names from before 1.11 have capitals, and only then did one id cover several kinds.
    let variant = if id.contains(char::is_uppercase) { variant(&name, entity) } else { None };
    Some(match (variant.unwrap_or_else(|| renamed(&name)), entity.text("Type")) {
        (boat @ ("boat" | "chest_boat"), wood) => match wood.as_deref().filter(|wood| wood.len() <= MAX_ID) {
            Some("bamboo") => format!("minecraft:bamboo_{}", boat.replace("boat", "raft")),
            wood => format!("minecraft:{}_{boat}", wood.unwrap_or("oak")),
        },
        (name, _) => ["minecraft:", name].concat(),
    })
}

/// `CaveSpider` to `cave_spider`, and `XPOrb` to `xporb`.
fn snake_case(id: &str) -> String {
    let (mut name, mut after_small) = (String::new(), false);
    for letter in id.chars() {
        if after_small && letter.is_ascii_uppercase() {
            name.push('_');
        }
        after_small = letter.is_ascii_lowercase();
        name.push(letter.to_ascii_lowercase());
    }
    name
}

fn variant(name: &str, entity: Compound<'_>) -> Option<&'static str> {
    let pick = |tag, kinds: &[&'static str]| kinds.get(usize::try_from(entity.int(tag)?).ok()?).copied();
    match name {
        "skeleton" => pick("SkeletonType", &["skeleton", "wither_skeleton", "stray"]),
        "guardian" => pick("Elder", &["guardian", "elder_guardian"]),
        "entity_horse" => pick("Type", &["horse", "donkey", "mule", "zombie_horse", "skeleton_horse"]),
        "minecart" => pick("Type", &["minecart", "chest_minecart", "furnace_minecart"]),
        "zombie" => match (entity.int("ZombieType"), entity.int("IsVillager")) {
            (Some(6), _) => Some("husk"),
            (Some(1..=5), _) | (_, Some(1)) => Some("zombie_villager"),
            _ => None,
        },
        _ => None,
    }
}

fn renamed(name: &str) -> &str {
    match name {
        "ender_crystal" => "end_crystal",
        "entity_horse" => "horse",
        "evocation_fangs" => "evoker_fangs",
        "evocation_illager" => "evoker",
        "eye_of_ender_signal" => "eye_of_ender",
        "falling_sand" => "falling_block",
        "fireworks_rocket" | "fireworks_rocket_entity" => "firework_rocket",
        "illusion_illager" => "illusioner",
        "lava_slime" => "magma_cube",
        "minecart_chest" => "chest_minecart",
        "minecart_command_block" | "commandblock_minecart" => "command_block_minecart",
        "minecart_furnace" => "furnace_minecart",
        "minecart_hopper" => "hopper_minecart",
        "minecart_rideable" => "minecart",
        "minecart_spawner" => "spawner_minecart",
        "minecart_tnt" => "tnt_minecart",
        "mushroom_cow" => "mooshroom",
        "ozelot" => "ocelot",
        "pig_zombie" | "zombie_pigman" => "zombified_piglin",
        "primed_tnt" => "tnt",
        "snow_man" | "snowman" => "snow_golem",
        "thrown_egg" => "egg",
        "thrown_enderpearl" => "ender_pearl",
        "thrown_exp_bottle" | "xp_bottle" => "experience_bottle",
        "thrown_potion" | "potion" => "splash_potion",
        "tipped_arrow" => "arrow",
        "villager_golem" => "iron_golem",
        "vindication_illager" => "vindicator",
        "wither_boss" => "wither",
        "xporb" | "xp_orb" => "experience_orb",
        _ => name,
    }
}
