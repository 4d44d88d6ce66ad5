//! Mobs' names as numbers.

use crate::MobId;

/// The id of the mob with this name.
pub const fn id(name: &str) -> MobId {
    let (mut hash, mut rest) = (0x811C_9DC5_u32, name.as_bytes());
    while let [byte, later @ ..] = rest {
        hash = (hash ^ *byte as u32).wrapping_mul(0x0100_0193);
        rest = later;
    }
    hash
}

macro_rules! ids {
    ($($constant:ident = $name:literal,)*) => {$(
        #[doc = concat!("The id of `", $name, "`.")]
        pub const $constant: MobId = id($name);
    )*};
}

ids! {
    ARMADILLO = "armadillo",
    AXOLOTL = "axolotl",
    BAT = "bat",
    BLAZE = "blaze",
    BOGGED = "bogged",
    CAMEL = "camel",
    CAMEL_HUSK = "camel_husk",
    CAT = "cat",
    CAVE_SPIDER = "cave_spider",
    CHICKEN = "chicken",
    COD = "cod",
    COW = "cow",
    CREEPER = "creeper",
    DOLPHIN = "dolphin",
    DONKEY = "donkey",
    DROWNED = "drowned",
    ENDERMAN = "enderman",
    FOX = "fox",
    FROG = "frog",
    GHAST = "ghast",
    GLOW_SQUID = "glow_squid",
    GOAT = "goat",
    GUARDIAN = "guardian",
    HOGLIN = "hoglin",
    HORSE = "horse",
    HUSK = "husk",
    LLAMA = "llama",
    MAGMA_CUBE = "magma_cube",
    MOOSHROOM = "mooshroom",
    NAUTILUS = "nautilus",
    OCELOT = "ocelot",
    PANDA = "panda",
    PARCHED = "parched",
    PARROT = "parrot",
    PIG = "pig",
    PIGLIN = "piglin",
    PILLAGER = "pillager",
    POLAR_BEAR = "polar_bear",
    PUFFERFISH = "pufferfish",
    RABBIT = "rabbit",
    SALMON = "salmon",
    SHEEP = "sheep",
    SKELETON = "skeleton",
    SLIME = "slime",
    SPIDER = "spider",
    SQUID = "squid",
    STRAY = "stray",
    STRIDER = "strider",
    SULFUR_CUBE = "sulfur_cube",
    TROPICAL_FISH = "tropical_fish",
    TURTLE = "turtle",
    WITCH = "witch",
    WITHER_SKELETON = "wither_skeleton",
    WOLF = "wolf",
    ZOMBIE = "zombie",
    ZOMBIE_HORSE = "zombie_horse",
    ZOMBIE_NAUTILUS = "zombie_nautilus",
    ZOMBIE_PIGMAN = "zombie_pigman",
    ZOMBIE_VILLAGER = "zombie_villager",
    ZOMBIFIED_PIGLIN = "zombified_piglin",
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_id_is_the_published_hash() {
        assert_eq!([super::id(""), super::id("foobar")], [0x811C_9DC5, 0xBF9C_F968]);
    }
}
