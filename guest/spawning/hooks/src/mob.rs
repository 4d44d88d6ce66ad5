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
    BAT = "bat",
    BLAZE = "blaze",
    CAVE_SPIDER = "cave_spider",
    CHICKEN = "chicken",
    COW = "cow",
    CREEPER = "creeper",
    ENDERMAN = "enderman",
    GHAST = "ghast",
    GUARDIAN = "guardian",
    HORSE = "horse",
    MAGMA_CUBE = "magma_cube",
    MOOSHROOM = "mooshroom",
    OCELOT = "ocelot",
    PIG = "pig",
    RABBIT = "rabbit",
    SHEEP = "sheep",
    SKELETON = "skeleton",
    SLIME = "slime",
    SPIDER = "spider",
    SQUID = "squid",
    WITCH = "witch",
    WITHER_SKELETON = "wither_skeleton",
    WOLF = "wolf",
    ZOMBIE = "zombie",
    ZOMBIE_PIGMAN = "zombie_pigman",
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_id_is_the_published_hash() {
        assert_eq!([super::id(""), super::id("foobar")], [0x811C_9DC5, 0xBF9C_F968]);
    }
}
